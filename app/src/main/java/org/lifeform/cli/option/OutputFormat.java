package org.lifeform.cli.option;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.internal.PatternSaver;

/** Chooses the format in which a command saves a pattern. */
public final class OutputFormat {
    private OutputFormat() {}

    /** The format with this name or, with none, the file's extension's. One that is unknown is wrong usage. */
    public static Format of(@Nullable String name, Path output) {
        try {
            return name == null ? PatternSaver.formatOf(output) : Format.named(name);
        } catch (LifeException e) {
            throw new WrongUsage(e.getMessage() + e.advice());
        }
    }
}
