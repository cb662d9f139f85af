package org.lifeform.format.internal;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** What the caller says of a pattern, which wins over what its file says. Null leaves a matter to the file. */
final class Overrides {
    List<CellType> types = List.of();

    /** Finds the rule, given the cell types that it may name. */
    @Nullable
    Function<List<CellType>, Rule> rule;

    /** Only its width and height count. The plane takes a file's board away. */
    @Nullable
    Board size;

    @Nullable
    Edges edges;

    @Nullable
    Reading reading;
}
