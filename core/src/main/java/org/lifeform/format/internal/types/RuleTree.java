package org.lifeform.format.internal.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lifeform.LifeException;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.CellOrder;

/** Writes a rule of cell types as a Golly rule tree, which branches on the state of one neighbour after another. */
public final class RuleTree {
    /** The order in which a rule tree asks about the cells: NW NE SW SE N W E S, and then the cell itself. */
    private static final CellOrder ORDER = CellOrder.MOORE_TREE;

    private final Rule rule;
    private final Map<String, Integer> nodes = new LinkedHashMap<>();
    private final Map<Integer, Integer> known = new HashMap<>();

    private RuleTree(Rule rule) {
        this.rule = rule;
    }

    public static String text(Rule rule) {
        if (rule.types().isEmpty()) {
            throw new LifeException("the rule " + rule + " is not made of cell types, so it needs no .rule file");
        }
        if (rule.range() > 1) {
            throw new LifeException("a Golly .rule file holds only range 1, but " + rule.typeName(0)
                    + " and the types it becomes reach range " + rule.range());
        }
        List<String> lines = new ArrayList<>(List.of("@RULE " + rule.typeName(0), ""));
        List<String> colours = new ArrayList<>();
        for (int i = 0; i < rule.types().size(); i++) {
            CellType type = rule.types().get(i);
            lines.add("States " + rule.state(i, false) + " and " + rule.state(i, true) + " are dead and live " + type
                    + " cells.");
            if (type.colour().isPresent()) {
                int rgb = type.colour().getAsInt();
                colours.add(rule.state(i, true) + " " + (rgb >> 16) + " " + (rgb >> 8 & 0xff) + " " + (rgb & 0xff));
            }
        }
        RuleTree tree = new RuleTree(rule);
        tree.node(0, 0);
        lines.addAll(List.of(
                "",
                "@TREE",
                "",
                "num_states=" + rule.stateCount(),
                "num_neighbors=8",
                "num_nodes=" + tree.nodes.size()));
        lines.addAll(tree.nodes.keySet());
        if (!colours.isEmpty()) {
            lines.addAll(List.of("", "@COLORS", ""));
            lines.addAll(colours);
        }
        return String.join("\n", lines) + "\n";
    }

    /** Returns the rule tree's node for a bit mask of the live cells among the first {@code asked} neighbours. */
    private int node(int asked, int alive) {
        Integer number = known.get(asked << 8 | alive);
        if (number == null) {
            StringBuilder line = new StringBuilder().append(ORDER.size() - asked);
            for (int state = 0; state < rule.stateCount(); state++) {
                int withCell = rule.isAlive(state) ? alive | 1 << asked : alive;
                line.append(' ').append(asked == ORDER.centre() ? next(state, alive) : node(asked + 1, withCell));
            }
            number = nodes.computeIfAbsent(line.toString(), unused -> nodes.size());
            known.put(asked << 8 | alive, number);
        }
        return number;
    }

    private int next(int state, int alive) {
        return rule.next((dx, dy) -> dx == 0 && dy == 0 ? state : alive >> ORDER.indexOf(dx, dy) & 1);
    }
}
