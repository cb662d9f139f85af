package org.lifeform.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.format.TypeFiles;
import org.lifeform.rule.CellType;
import picocli.CommandLine.Option;

/** The {@code --types} option. */
public final class TypesOption {
    @Option(names = "--types", paramLabel = "FILE", description = "Read more cell types from a TOML file.")
    private List<Path> files = new ArrayList<>();

    /** The types of all the files given, in order. */
    public List<CellType> read() {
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
        return types;
    }
}
