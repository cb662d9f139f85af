package org.lifeform.format.internal;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.InputFormat;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;

/** What the caller says of a pattern, which wins over what its file says. Null leaves a matter to the file. */
public final class Overrides {
    public List<CellType> types = List.of();

    /** Finds the rule, given the cell types and the rule tables that it may name. */
    @Nullable
    public BiFunction<List<CellType>, RuleSearch, Rule> rule;

    public RuleSearch tables = RuleSearch.STANDARD;

    /** Its shift counts only if its edges are asked for too. The plane takes a file's board away. */
    @Nullable
    public Board size;

    @Nullable
    public Edges edges;

    @Nullable
    public InputFormat format;
}
