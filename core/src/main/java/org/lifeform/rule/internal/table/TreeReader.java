package org.lifeform.rule.internal.table;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.Limits;
import org.lifeform.rule.internal.CellOrder;
import org.lifeform.rule.internal.Diagram;

/** Reads the {@code @TREE} section of a rule file, whose lines are the nodes of a decision diagram. */
final class TreeReader {
    private static final List<String> KEYS = List.of("num_states", "num_neighbors", "num_nodes");

    private TreeReader() {}

    static Diagram read(RuleText text) {
        List<RuleText.Line> lines = text.body();
        int states = setting(text, lines, 0, 2, Limits.STATES);
        int neighbours = setting(text, lines, 1, 4, 8);
        if (neighbours % 4 != 0) {
            throw text.expected(lines.get(1), "4 or 8 neighbours", lines.get(1).text());
        }
        int count = setting(text, lines, 2, 1, Limits.TABLE_ENTRIES / states);
        List<int[]> nodes = new ArrayList<>();
        for (RuleText.Line line : lines.subList(KEYS.size(), lines.size())) {
            nodes.add(node(text, line, nodes, states, neighbours + 1));
        }
        if (nodes.size() != count || nodes.get(count - 1)[0] != neighbours + 1) {
            throw text.expected(
                    text.last(), count + " nodes, the last of level " + (neighbours + 1), nodes.size() + " nodes");
        }
        CellOrder order = neighbours == 4 ? CellOrder.VON_NEUMANN_TREE : CellOrder.MOORE_TREE;
        return Diagram.of(order, states, count - 1, (node, cell, state) -> {
            int entry = nodes.get((int) node)[1 + state];
            return cell == neighbours ? ~entry : entry;
        });
    }

    private static int setting(RuleText text, List<RuleText.Line> lines, int index, int least, int most) {
        String key = KEYS.get(index);
        RuleText.Line line = lines.stream()
                .limit(KEYS.size())
                .filter(each -> each.text().matches(key + "\\s*=.*"))
                .findAny()
                .orElseThrow(() -> index < lines.size()
                        ? text.expected(
                                lines.get(index), key + "=", lines.get(index).text())
                        : text.expected(text.last(), key + "=", ""));
        return text.number(line, StringUtils.substringAfter(line.text(), '='), key, least, most);
    }

    /** Reads a node of a rule tree: its level, and then a child or a result for each state. */
    private static int[] node(RuleText text, RuleText.Line line, List<int[]> earlier, int states, int levels) {
        String[] words = StringUtils.split(line.text(), " \t");
        if (words.length != states + 1) {
            throw text.expected(line, "a level and " + states + " entries", line.text());
        }
        int[] node = new int[words.length];
        node[0] = text.number(line, words[0], "a level", 1, earlier.isEmpty() ? 1 : levels);
        for (int i = 1; i < node.length; i++) {
            node[i] = node[0] == 1
                    ? text.number(line, words[i], "a state", 0, states - 1)
                    : text.number(line, words[i], "an earlier node", 0, earlier.size() - 1);
            if (node[0] > 1 && earlier.get(node[i])[0] != node[0] - 1) {
                throw text.expected(line, "a node of level " + (node[0] - 1), words[i]);
            }
        }
        return node;
    }
}
