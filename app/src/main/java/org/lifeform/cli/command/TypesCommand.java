package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.lifeform.cli.option.TypesOption;
import org.lifeform.format.TypeFiles;
import org.lifeform.io.AtomicFile;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.TypeInWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Describe the cell types, or print one as TOML to copy and change.",
        footer = {
            "%nExamples:",
            "  life types",
            "  life types Morphing --toml > mine.toml",
            "  life types Seedling --types garden.toml -o Seedling.rule"
        })
public final class TypesCommand implements Runnable {
    @Parameters(paramLabel = "TYPE", description = "The types to show; all of them if none is named.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--cell", paramLabel = "TYPE", description = "Another way to name a type.")
    private List<String> cells = new ArrayList<>();

    @Mixin
    private TypesOption typeFiles;

    @Option(names = "--toml", description = "Print definitions that --types reads.")
    private boolean toml;

    @Option(names = "--golly", description = "Print a Golly .rule file for one type and those it becomes.")
    private boolean golly;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to a file; .toml implies --toml, and .rule implies --golly.")
    private Path output = Path.of("-");

    @Override
    public void run() {
        refuseIf(toml && golly, "give --toml or --golly, not both");
        typeFiles.refuseToReplace(output);
        List<CellType> own = typeFiles.read();
        List<CellType> chosen = chosen(own);
        if (golly || (!toml && GollyRuleFile.isNamedBy(output))) {
            refuseIf(chosen.size() != 1, "name the one TYPE that the .rule file starts from");
            GollyRuleFile.write(Rule.of(chosen.get(0), own), output);
            return;
        }
        String text = toml || output.toString().toLowerCase(Locale.ROOT).endsWith(".toml")
                ? withWhatTheyBecome(chosen, own).stream()
                        .map(TypeFiles::toToml)
                        .collect(Collectors.joining("\n"))
                : chosen.stream().map(TypeInWords::describe).collect(Collectors.joining("\n"));
        AtomicFile.write(output, text);
    }

    private List<CellType> chosen(List<CellType> own) {
        List<String> wanted = new ArrayList<>(names);
        wanted.addAll(cells);
        if (wanted.isEmpty()) {
            CellType.builtIn().forEach(type -> wanted.add(type.name()));
            own.forEach(type -> wanted.add(type.name()));
        }
        return wanted.stream().map(name -> CellType.find(name, own)).distinct().toList();
    }

    /** Returns the chosen cell types, and also the user's own types that their cells can turn into. */
    private static Set<CellType> withWhatTheyBecome(List<CellType> chosen, List<CellType> own) {
        Set<CellType> needed = new LinkedHashSet<>(chosen);
        for (CellType type : chosen) {
            Rule.of(type, own).types().stream().filter(own::contains).forEach(needed::add);
        }
        return needed;
    }
}
