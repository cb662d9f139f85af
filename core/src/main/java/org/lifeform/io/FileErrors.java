package org.lifeform.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.lifeform.LifeException;
import org.lifeform.text.SafeText;

/** Turns a failure to read or write a file into a message for the user. */
public final class FileErrors {
    private FileErrors() {}

    /** Returns the error "cannot read FILE", with its cause. */
    public static LifeException cannotRead(String file, IOException cause) {
        return new LifeException("cannot read " + SafeText.line(file) + ": " + reason(cause), cause);
    }

    /** Returns the error "cannot write FILE", with its cause. */
    public static LifeException cannotWrite(String file, IOException cause) {
        return new LifeException("cannot write " + SafeText.line(file) + ": " + reason(cause), cause);
    }

    /** Returns the cause of a failure without the file's name, such as "permission denied". */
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

        return SafeText.line(Character.toLowerCase(reason.charAt(0)) + reason.substring(1));
    }
}
