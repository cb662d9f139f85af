package org.lifeform.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.AtomicFile;
import org.lifeform.rule.CellType;
import picocli.CommandLine.Option;

/** The {@code --types} option. */
public final class TypesOption {
    @Option(names = "--types", paramLabel = "FILE", description = "Read more cell types from a TOML file.")
    private List<Path> files = new ArrayList<>();

    private @Nullable List<CellType> known;

    /** Refuses an output path that would overwrite a --types file, since its comments and layout would be lost. */
    public void refuseToReplace(Path output) {
        if (files.stream().anyMatch(file -> AtomicFile.replaces(output, file))) {
            throw PatternOutput.wouldLose(output, "the cell types as they are written there");
        }
    }

    /** Returns the cell types in all the --types files. Each file is read only once, since it may be a pipe. */
    public List<CellType> read() {
        if (known != null) {
            return known;
        }
        List<CellType> types = new ArrayList<>();
        for (Path file : files) {
            for (CellType type : TypeFiles.read(file)) {
                if (!types.contains(type)) {
                    if (types.stream().anyMatch(earlier -> earlier.name().equalsIgnoreCase(type.name()))) {
                        throw new LifeException(file + ": an earlier types file defines " + type + " differently");
                    }
                    types.add(type);
                }
            }
        }
        known = types;
        return types;
    }
}
