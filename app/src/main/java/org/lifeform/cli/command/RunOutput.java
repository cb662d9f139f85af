package org.lifeform.cli.command;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.cli.console.Messages;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.ShellWords;

/** The file and the format in which {@code life run} saves its last generation. */
record RunOutput(Path file, Format format) {
    /**
     * Saves a pattern, and returns the file and format that were used. If the file cannot be written, it tries an
     * unused name in the same folder, and then the temporary folder. In each place it tries RLE first, and then
     * macrocell.
     */
    RunOutput save(Pattern pattern) {
        String failure = attempt(pattern);
        if (failure == null) {
            return this;
        }
        Messages.error("cannot save " + name() + " as " + format.title() + ": " + failure + ".");
        List<Path> places = new ArrayList<>(AtomicFile.isWrittenDirectly(file) ? List.of() : List.of(file));
        places.add(Path.of(System.getProperty("java.io.tmpdir"), "life-run-" + UUID.randomUUID()));
        for (Path place : places) {
            for (RunOutput spare : List.of(beside(place, ".rle", Format.RLE), beside(place, ".mc", Format.MACROCELL))) {
                if (spare.attempt(pattern) == null) {
                    return spare;
                }
            }
        }
        throw new LifeException("nor can it be saved elsewhere, as RLE or as macrocell");
    }

    /** Tries to save the pattern. Returns null on success, and otherwise the reason for the failure. */
    private @Nullable String attempt(Pattern pattern) {
        try {
            Patterns.write(pattern, file, format, Messages::warn);
            return null;
        } catch (LifeException failure) {
            return failure.getCause() instanceof IOException cause ? FileErrors.reason(cause) : failure.getMessage();
        } catch (OutOfMemoryError full) {
            return "it needs a larger Java heap";
        }
    }

    /** Tells the user where a generation was saved, and for an unfinished run, the command that continues it. */
    void tell(BigInteger generation, BigInteger last) {
        if (AtomicFile.isStandardOutput(file)) {
            return;
        }
        String named = Format.ofFileName(file.toString()).orElse(null) == format ? "" : " --format " + format;
        boolean resumable = !generation.equals(last) && format.holdsEverything();
        Messages.note("That generation is saved in " + name() + "."
                + (resumable
                        ? " To go on, run:\n  life run " + name() + " --to " + last + " -o " + name() + named
                        : ""));
    }

    private String name() {
        return ShellWords.fileName(file.toString());
    }

    private static RunOutput beside(Path place, String extension, Format format) {
        Path spare = Path.of(place + extension);
        for (int number = 2; Files.exists(spare, LinkOption.NOFOLLOW_LINKS); number++) {
            spare = Path.of(place + "." + number + extension);
        }
        return new RunOutput(spare, format);
    }
}
