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

/** The settings of a {@code PatternLoader}, which override what a file says. Null means that the file decides. */
public final class Overrides {
    public List<CellType> types = List.of();

    /** Picks the rule to play by, from the cell types and the rule tables that are available. */
    @Nullable
    public BiFunction<List<CellType>, RuleSearch, Rule> rule;

    public RuleSearch tables = RuleSearch.STANDARD;

    /** The board's size, or the plane for no board. Its joins' shift is used only if {@link #edges} is set too. */
    @Nullable
    public Board size;

    @Nullable
    public Edges edges;

    @Nullable
    public InputFormat format;
}
