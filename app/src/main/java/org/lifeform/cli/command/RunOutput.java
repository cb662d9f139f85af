package org.lifeform.cli.command;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.lifeform.LifeException;
import org.lifeform.cli.console.Messages;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.internal.AtomicFile;
import org.lifeform.internal.ShellWords;
import org.lifeform.pattern.Pattern;

/** Where {@code life run} saves its last generation. */
record RunOutput(Path file, Format format) {
    /**
     * Saves a pattern, and returns where it went. A macrocell file needs a tree of all the cells, while RLE needs hardly
     * any memory. So if there is no room for the tree, the run's work goes to an RLE file beside the one asked for.
     */
    RunOutput save(Pattern pattern) {
        try {
            Patterns.write(pattern, file, format, Messages::warn);
            return this;
        } catch (OutOfMemoryError | LifeException failure) {
            if (format != Format.MACROCELL
                    || failure.getCause() instanceof IOException
                    || AtomicFile.isWrittenDirectly(file)) {
                throw failure;
            }
            RunOutput spare = new RunOutput(unusedRleName(), Format.RLE);
            try {
                spare.save(pattern);
            } catch (LifeException tooLargeForRle) {
                throw failure;
            }
            String reason = failure instanceof LifeException ? failure.getMessage() : "it needs a larger Java heap";
            Messages.error("cannot save " + name() + " as macrocell: " + reason + ".");
            return spare;
        }
    }

    /** Says that a generation is saved here, and how to go on from it if it is not the last. */
    void tell(BigInteger generation, BigInteger last) {
        if (AtomicFile.isStandardOutput(file)) {
            return;
        }
        String named = Format.ofFileName(file.toString()).orElse(null) == format ? "" : " --format " + format;
        boolean resumable = !generation.equals(last) && (format == Format.RLE || format == Format.MACROCELL);
        Messages.note("That generation is saved in " + name() + "."
                + (resumable
                        ? " To go on, run:\n  life run " + name() + " --to " + last + " -o " + name() + named
                        : ""));
    }

    private String name() {
        return ShellWords.fileName(file.toString());
    }

    private Path unusedRleName() {
        Path spare = Path.of(file + ".rle");
        for (int number = 2; Files.exists(spare, LinkOption.NOFOLLOW_LINKS); number++) {
            spare = Path.of(file + "." + number + ".rle");
        }
        return spare;
    }
}
