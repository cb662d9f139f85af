package org.lifeform.rule;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.internal.platform.DiskFolder;
import org.lifeform.internal.platform.Folder;
import org.lifeform.internal.platform.Platform;
import org.lifeform.io.FileErrors;
import org.lifeform.rule.internal.notation.RuleParser;
import org.lifeform.rule.internal.table.NamedTables;
import org.lifeform.rule.internal.table.RuleFile;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * The places in which to look for a Golly {@code .rule} file. They are, in order: the pattern itself, the folders given to
 * {@link #firstIn}, the user's own folder in Golly, the built-in tables, and the rules that came with Golly.
 */
public final class RuleSearch {
    /** The default search for rule files, with no extra folders. */
    public static final RuleSearch STANDARD = new RuleSearch(Map.of(), List.of());

    private static final String EXTENSION = ".rule";

    /** The rule files that are embedded in the pattern being read, keyed by file name without the extension. */
    private final Map<String, RuleFile> carried;

    private final List<Folder> folders;

    private RuleSearch(Map<String, RuleFile> carried, List<Folder> folders) {
        this.carried = carried;
        this.folders = folders;
    }

    /** Returns a search that looks in a folder before the other folders. */
    public RuleSearch firstIn(Path folder) {
        return new RuleSearch(carried, joined(List.of(new DiskFolder(folder)), folders));
    }

    /** Reads a rule as {@link Rule#parse} does, also accepting one of {@code types} or the name of a rule file. */
    public Rule parse(String text, Collection<CellType> types) {
        return RuleParser.parse(text, types, this);
    }

    /** @hidden Returns a search that can also find a rule file that is embedded in the pattern being read. */
    public RuleSearch carrying(String name, RuleFile file) {
        Map<String, RuleFile> more = new HashMap<>(carried);
        more.put(fileName(name), file);
        return new RuleSearch(more, folders);
    }

    /** @hidden Tells whether two names of rules lead to the same file name. */
    public static boolean isSameName(String one, String other) {
        return fileName(one).equals(fileName(other));
    }

    /** @hidden Tells whether the pattern embeds a rule table of this name, which then overrides any built-in rule. */
    public boolean carries(String name) {
        RuleFile file = carried.get(fileName(name));
        return file != null && file.hasTransitions();
    }

    /** @hidden Returns the table of this name in the pattern or in one of the user's folders, or null. */
    public @Nullable Rule findUsers(String name) {
        List<RuleFile> files = files(name, usersFolders());
        return files.stream().anyMatch(RuleFile::hasTransitions) ? rule(name, files) : null;
    }

    /** @hidden Returns the rule table of this name from the first place in the search that has it, or null. */
    public @Nullable Rule find(String name) {
        Rule users = findUsers(name);
        Rule rule = users != null ? users : NamedTables.find(name);
        if (rule != null) {
            return rule;
        }
        List<RuleFile> files = files(name, allFolders());
        return files.isEmpty() ? null : rule(name, files);
    }

    /**
     * Makes a rule from the first of the files that has a table or a tree. As in Golly, a rule with a name such as
     * Foo-Bar may take its colours from the file Foo-shared.rule.
     */
    private Rule rule(String name, List<RuleFile> files) {
        List<RuleFile> shared = name.contains("-")
                ? files(StringUtils.substringBeforeLast(name, "-") + "-shared", allFolders())
                : List.of();
        return files.stream()
                .filter(RuleFile::hasTransitions)
                .findFirst()
                .orElse(files.get(0))
                .rule(name, joined(files, shared));
    }

    /** @hidden Returns a sentence that lists the places where a rule's file was not found. */
    public String missing(String name) {
        List<String> places = joined(
                List.of("the pattern"),
                allFolders().stream()
                        .map(folder -> SafeText.line(folder.toString()))
                        .distinct()
                        .toList());
        boolean isOutdated = allFolders().stream()
                .anyMatch(folder -> read(folder, fileName(name) + ".table").isPresent()
                        || read(folder, fileName(name) + ".tree").isPresent());
        return (isOutdated
                        ? "A .table or .tree file is not supported: put it in a .rule file, below @TABLE or @TREE. "
                        : "")
                + "There is no " + SafeText.quote(fileName(name) + EXTENSION) + " in " + Figures.series(places, "or")
                + (Platform.CURRENT.gollysRuleFolders().isEmpty() ? ", and no installed Golly." : ".");
    }

    private List<Folder> usersFolders() {
        return joined(folders, Platform.CURRENT.usersRuleFolders());
    }

    private List<Folder> allFolders() {
        return joined(usersFolders(), Platform.CURRENT.gollysRuleFolders());
    }

    private List<RuleFile> files(String name, List<Folder> within) {
        Stream<RuleFile> inFolders =
                within.stream().flatMap(folder -> read(folder, fileName(name) + EXTENSION).stream());
        return Stream.concat(Optional.ofNullable(carried.get(fileName(name))).stream(), inFolders)
                .toList();
    }

    private static Optional<RuleFile> read(Folder folder, String fileName) {
        try (InputStream in = folder.open(fileName)) {
            return in == null ? Optional.empty() : Optional.of(RuleFile.read(folder.nameOf(fileName), in));
        } catch (IOException e) {
            throw FileErrors.cannotRead(folder.nameOf(fileName), e);
        }
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Replaces slashes in a rule's name with underscores, as Golly does, so that it cannot name another folder. */
    private static String fileName(String name) {
        return name.replace('/', '_').replace('\\', '_');
    }
}
