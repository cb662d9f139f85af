package org.lifeform.io;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.lifeform.LifeException;
import org.lifeform.text.SafeText;

/** Words a failure to read or write a file. */
public final class FileErrors {
    private FileErrors() {}

    public static LifeException cannotRead(String file, IOException cause) {
        return new LifeException("cannot read " + SafeText.line(file) + ": " + reason(cause), cause);
    }

    public static LifeException cannotWrite(String file, IOException cause) {
        return new LifeException("cannot write " + SafeText.line(file) + ": " + reason(cause), cause);
    }

    /** The cause alone, such as "permission denied". */
    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
        if (reason == null || reason.isEmpty()) {
            return "the system gave no reason";
        }
        if (cause instanceof FileNotFoundException && reason.endsWith(")")) {
            reason = reason.substring(reason.lastIndexOf('(') + 1, reason.length() - 1);
        }
        return SafeText.line(reason.isEmpty() ? reason : Character.toLowerCase(reason.charAt(0)) + reason.substring(1));
    }
}
