package org.lifeform.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A place that holds text files. Its {@code toString} says where it is, for a message. */
public interface Folder {
    /** Opens a file as UTF-8 text, or returns null if there is none of that name. */
    @Nullable
    InputStream open(String fileName) throws IOException;

    /** Returns what a message calls one of its files. */
    String nameOf(String fileName);
}
