package org.lifeform.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A place that holds text files. Its {@code toString} gives its location, for use in error messages. */
public interface Folder {
    /** Opens a file as UTF-8 text, or returns null if there is none of that name. */
    @Nullable
    InputStream open(String fileName) throws IOException;

    /** Returns the name by which error messages refer to a file in this folder. */
    String nameOf(String fileName);
}
