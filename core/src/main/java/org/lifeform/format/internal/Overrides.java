package org.lifeform.format.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

/** What the caller says of a pattern, which wins over what its file says. Null leaves a matter to the file. */
final class Overrides {
    List<CellType> types = List.of();

    @Nullable
    Rule rule;

    /** Only its width and height count. */
    @Nullable
    Board size;

    @Nullable
    Edges edges;
}
