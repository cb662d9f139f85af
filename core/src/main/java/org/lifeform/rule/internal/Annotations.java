package org.lifeform.rule.internal;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.table.RuleTable;

/**
 * Holds the facts about a rule that are separate from how it steps cells, such as its states' colours and names.
 *
 * @param colours the colours of the states that have one, as 0xRRGGBB
 * @param wall the state of the boundary cells in a History or Super rule, or {@link Transition#NONE}
 * @param unmarked the two-state rule that the live cells of a History or Super rule follow while there is no wall
 * @param file the text of the rule file that a saved pattern must carry, or "" if it needs none
 * @param table the lines of the rule table that the rule was made from, if it was
 */
public record Annotations(
        Map<Integer, Integer> colours,
        Map<Integer, String> names,
        int wall,
        @Nullable Rule unmarked,
        String file,
        @Nullable RuleTable table) {
    public static final Annotations NONE = marks(Transition.NONE, null);

    public static Annotations marks(int wall, @Nullable Rule unmarked) {
        return new Annotations(Map.of(), Map.of(), wall, unmarked, "", null);
    }
}
