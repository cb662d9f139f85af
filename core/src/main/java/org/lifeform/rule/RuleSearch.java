package org.lifeform.rule;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.io.FileErrors;
import org.lifeform.io.InstalledGolly;
import org.lifeform.rule.internal.notation.RuleParser;
import org.lifeform.rule.internal.table.NamedTables;
import org.lifeform.rule.internal.table.RuleFile;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * Finds a rule table by its name: in the pattern, then in the user's folders, among the built-in ones, and in an installed Golly.
 *
 * @param carried the rule files that the pattern holds, by name
 */
public record RuleSearch(Map<String, RuleFile> carried, List<Path> folders) {
    /** Looks only where no pattern and no option is needed to point. */
    public static final RuleSearch STANDARD = new RuleSearch(Map.of(), List.of());

    /** Reads a rule as {@link Rule#parse} does. The text may also name one of {@code types}, or a table that this search finds. */
    public Rule parse(String text, Collection<CellType> types) {
        return RuleParser.parse(text, types, this);
    }

    /** @hidden */
    public RuleSearch carrying(String name, RuleFile file) {
        Map<String, RuleFile> more = new HashMap<>(carried);
        more.put(fileName(name), file);
        return new RuleSearch(more, folders);
    }

    /** Tells whether two names mean one file. */
    public static boolean isSameName(String one, String other) {
        return fileName(one).equals(fileName(other));
    }

    /** The same search, looking in a folder before the others. */
    public RuleSearch firstIn(Path folder) {
        List<Path> more = new ArrayList<>(folders);
        more.add(0, folder);
        return new RuleSearch(carried, more);
    }

    /** Tells whether the pattern itself says what a name means, which wins even over a notation. */
    public boolean carries(String name) {
        RuleFile file = carried.get(fileName(name));
        return file != null && file.hasTransitions();
    }

    /** A file with no table or tree gives only its colours and names, to the next one that has. */
    public @Nullable Rule find(String name) {
        List<RuleFile> files = files(name, folders);
        if (files.stream().noneMatch(RuleFile::hasTransitions)) {
            Rule builtIn = NamedTables.find(name);
            if (builtIn != null) {
                return builtIn;
            }
            files.addAll(files(name, InstalledGolly.folders("Rules")));
        }
        if (files.isEmpty()) {
            return null;
        }
        RuleFile table =
                files.stream().filter(RuleFile::hasTransitions).findFirst().orElse(files.get(0));
        if (name.contains("-")) {
            files.addAll(files(StringUtils.substringBeforeLast(name, "-") + "-shared", allFolders()));
        }
        return table.rule(name, files);
    }

    /** Says where the file of a rule was not found. */
    public String missing(String name) {
        List<String> places = new ArrayList<>(List.of("the pattern"));
        allFolders()
                .forEach(folder -> places.add(
                        SafeText.line(folder.toAbsolutePath().normalize().toString())));
        boolean outdated = allFolders().stream()
                .anyMatch(folder -> Stream.of(".table", ".tree")
                        .anyMatch(ending -> new File(folder.toFile(), fileName(name) + ending).isFile()));
        return (outdated
                        ? "A .table or .tree file is not supported: put it in a .rule file, below @TABLE or @TREE. "
                        : "")
                + "There is no " + SafeText.quote(fileName(name) + ".rule") + " in " + Figures.series(places, "or")
                + (InstalledGolly.folders("Rules").isEmpty() ? ", and no installed Golly." : ".");
    }

    private List<Path> allFolders() {
        return Stream.concat(folders.stream(), InstalledGolly.folders("Rules").stream())
                .distinct()
                .toList();
    }

    private List<RuleFile> files(String name, List<Path> within) {
        List<RuleFile> files =
                new ArrayList<>(Stream.ofNullable(carried.get(fileName(name))).toList());
        for (Path folder : within) {
            File file = new File(folder.toFile(), fileName(name) + ".rule");
            if (file.isFile()) {
                try (InputStream in = new FileInputStream(file)) {
                    files.add(RuleFile.read(file.getPath(), in));
                } catch (IOException e) {
                    throw FileErrors.cannotRead(file.getPath(), e);
                }
            }
        }
        return files;
    }

    /** With no separator left in it, a name cannot lead out of a folder. */
    private static String fileName(String name) {
        return name.replace('/', '_').replace('\\', '_');
    }
}
