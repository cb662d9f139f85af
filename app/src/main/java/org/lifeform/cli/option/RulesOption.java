package org.lifeform.cli.option;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.internal.SafeText;
import org.lifeform.rule.internal.table.RuleSearch;
import picocli.CommandLine.Option;

/** The {@code --rules} option. */
public final class RulesOption {
    @Option(names = "--rules", paramLabel = "DIR", description = "A folder of Golly .rule files.")
    private @Nullable Path folder;

    /** Where rule tables are looked for. */
    public RuleSearch tables() {
        if (folder != null && !Files.isDirectory(folder)) {
            throw new LifeException("--rules takes a folder, and " + SafeText.line(folder.toString()) + " is none");
        }
        return folder == null ? RuleSearch.STANDARD : RuleSearch.STANDARD.firstIn(folder);
    }
}
