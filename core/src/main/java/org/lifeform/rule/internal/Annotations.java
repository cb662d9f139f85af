package org.lifeform.rule.internal;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.table.RuleTable;

/**
 * What is known of a rule's states beyond how they behave.
 *
 * @param colours as 0xRRGGBB, by state
 * @param wall the state that is a wall in a History or Super rule, or {@link Transition#NONE}
 * @param unmarked the two-state rule that such a rule's live cells follow while there is no wall
 * @param file the text of the rule file that a saved pattern must carry, or ""
 * @param table the lines that the rule was made from, if it is a table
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
