package org.lifeform.internal.platform;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifeform.io.TextStreams;

/** A folder on disk from which text files, such as rule files, are read. */
public record DiskFolder(Path path) implements Folder {
    @Override
    public @Nullable InputStream open(String fileName) throws IOException {
        File file = new File(nameOf(fileName));
        return file.isFile() ? TextStreams.asUtf8(Files.newInputStream(file.toPath())) : null;
    }

    @Override
    public String nameOf(String fileName) {
        return new File(path.toFile(), fileName).getPath();
    }

    @Override
    public String toString() {
        return path.toAbsolutePath().normalize().toString();
    }
}
