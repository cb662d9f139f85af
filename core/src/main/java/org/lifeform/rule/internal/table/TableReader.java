package org.lifeform.rule.internal.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.Limits;
import org.lifeform.rule.internal.CellOrder;
import org.lifeform.text.Figures;

/** Reads the {@code @TABLE} section of a rule file. */
final class TableReader {
    private static final int MOST_STATES_WITHOUT_COMMAS = 10;
    private static final Pattern VARIABLE = Pattern.compile("(?i)var\\s.*");
    private static final Pattern PACKED = Pattern.compile("([0-9]{2,})([\\s:][^,]*)?");
    private static final Pattern SETTING =
            Pattern.compile("(?i)(n_states|neighborhood|symmetries)\\s*:\\s*([^\\s:]*).*");
    private static final String PERMUTE = "permute";
    private static final List<String> NEIGHBOURHOODS = List.of("Moore", "vonNeumann", "hexagonal", "oneDimensional");

    /** The symmetries that each neighbourhood allows, besides none and permute. */
    private static final List<String> SYMMETRIES = List.of(
            "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
            "rotate4 rotate4reflect reflect_horizontal",
            "rotate2 rotate3 rotate6 rotate6reflect",
            "reflect");

    private final RuleText text;
    private final Map<String, int[]> variables = new HashMap<>();
    private final List<RuleTable.Case> cases = new ArrayList<>();
    private final List<BitSet> singles = new ArrayList<>();
    private int states;
    private int neighbourhood = -1;
    private String symmetry = "";
    private List<List<Integer>> orders = List.of();
    private long tried;

    private TableReader(RuleText text) {
        this.text = text;
    }

    static RuleTable read(RuleText text) {
        TableReader reader = new TableReader(text);
        // As in Golly, settings apply to the whole table, even to the transitions above them, so they are read first.
        List<RuleText.Line> definitions = new ArrayList<>();
        for (RuleText.Line line : text.body()) {
            Matcher setting = SETTING.matcher(line.text());
            if (setting.matches()) {
                reader.readSetting(line, setting.group(1).toLowerCase(Locale.ROOT), setting.group(2));
            } else {
                reader.requireSettings(line, line.text());
                definitions.add(line);
            }
        }
        reader.requireSettings(text.last(), "");
        reader.orders = reader.ordersUnder(reader.symmetry);
        IntStream.range(0, reader.states).forEach(state -> reader.singles.add(setOf(state)));
        for (RuleText.Line line : definitions) {
            if (VARIABLE.matcher(line.text()).matches()) {
                reader.readVariable(line);
            } else {
                reader.readTransition(line);
            }
        }
        return new RuleTable(reader.cellOrder(), reader.states, List.copyOf(reader.cases));
    }

    private CellOrder cellOrder() {
        return List.of(CellOrder.MOORE, CellOrder.VON_NEUMANN, CellOrder.HEXAGONAL, CellOrder.ONE_DIMENSIONAL)
                .get(neighbourhood);
    }

    private void requireSettings(RuleText.Line line, String found) {
        if (states == 0 || symmetry.isEmpty()) {
            throw text.expected(
                    line,
                    (states == 0 ? "n_states:" : neighbourhood < 0 ? "neighborhood:" : "symmetries:") + " first",
                    found);
        }
    }

    private void readSetting(RuleText.Line line, String key, String value) {
        if (key.equals("n_states")) {
            states = text.number(line, value, "a number of states", 2, Limits.STATES);
        } else if (key.equals("neighborhood")) {
            int named = NEIGHBOURHOODS.indexOf(choice(line, value, NEIGHBOURHOODS));
            if (neighbourhood >= 0 && named != neighbourhood) {
                throw text.expected(line, "one neighborhood for the whole table", value);
            }
            neighbourhood = named;
        } else if (neighbourhood >= 0) {
            symmetry =
                    choice(line, value, List.of(("none " + SYMMETRIES.get(neighbourhood) + " " + PERMUTE).split(" ")));
        } else {
            throw text.expected(line, "neighborhood: before symmetries:", line.text());
        }
    }

    private String choice(RuleText.Line line, String value, List<String> choices) {
        return choices.stream()
                .filter(value::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> text.expected(line, Figures.series(choices, "or"), value));
    }

    private void readVariable(RuleText.Line line) {
        List<String> words = List.of(StringUtils.split(line.text(), " \t=,{}"));
        if (words.size() < 3) {
            throw text.expected(line, "a name and its states, like var a={0,1}", line.text());
        }
        variables.put(
                words.get(1),
                words.stream()
                        .skip(2)
                        .flatMapToInt(word -> IntStream.of(members(line, word)))
                        .distinct()
                        .toArray());
    }

    private int[] members(RuleText.Line line, String word) {
        int[] members = variables.get(word);
        return members != null
                ? members
                : new int[] {text.number(line, word, "a variable defined above, or a state", 0, states - 1)};
    }

    private void readTransition(RuleText.Line line) {
        int cells = cellOrder().size();
        Matcher digits = PACKED.matcher(line.text());
        boolean packed = variables.isEmpty() && states <= MOST_STATES_WITHOUT_COMMAS && digits.matches();
        List<String> words =
                List.of(packed ? digits.group(1).split("(?<=.)", 0) : StringUtils.split(line.text(), " \t,:"));
        if (words.size() <= cells
                || String.join("", words.subList(0, cells + 1)).contains("{")) {
            throw text.expected(
                    line, (cells + 1) + " states or variables: the cell, its neighbours and the output", line.text());
        }
        List<String> entries = words.subList(0, cells + 1);
        Set<String> bound = new TreeSet<>();
        List<BitSet> sets = new ArrayList<>();
        double choices = 1;
        for (String word : entries) {
            if (variables.containsKey(word) && Collections.frequency(entries, word) > 1 && bound.add(word)) {
                choices *= members(line, word).length;
            }
            sets.add(setOf(members(line, word)));
        }
        if (!bound.contains(entries.get(cells)) && members(line, entries.get(cells)).length > 1) {
            throw text.expected(line, "as output a state, or a variable that the line has used", entries.get(cells));
        }
        tried += (long) Math.min(choices * orders.size(), 2.0 * Limits.TABLE_CASES);
        if (tried > Limits.TABLE_CASES) {
            throw text.expected(
                    line,
                    "a table within the limit of " + Figures.of(Limits.TABLE_CASES)
                            + " cases, counting each value of a repeated variable and each symmetry",
                    line.text());
        }
        for (int choice = 0; choice < choices; choice++) {
            bind(line, entries, bound, choice, sets);
            for (List<BitSet> turned : inEachSymmetry(sets)) {
                cases.add(new RuleTable.Case(
                        turned, symmetry.equals(PERMUTE), sets.get(cells).nextSetBit(0), line));
            }
        }
    }

    private Set<List<BitSet>> inEachSymmetry(List<BitSet> sets) {
        Set<List<BitSet>> distinct = new LinkedHashSet<>();
        for (List<Integer> order : orders) {
            List<BitSet> turned = new ArrayList<>(order.size());
            order.forEach(entry -> turned.add(sets.get(entry)));
            distinct.add(turned);
        }
        return distinct;
    }

    /** Gives each repeated variable in a line one value. Values go in Golly's order, since the first match wins. */
    private void bind(RuleText.Line line, List<String> entries, Set<String> bound, int choice, List<BitSet> sets) {
        int rest = choice;
        for (String name : bound) {
            int[] members = members(line, name);
            for (int entry = 0; entry < entries.size(); entry++) {
                if (entries.get(entry).equals(name)) {
                    sets.set(entry, singles.get(members[rest % members.length]));
                }
            }
            rest /= members.length;
        }
    }

    /** Returns each way that a symmetry may rotate or reflect a transition, as a new order for its entries. */
    private List<List<Integer>> ordersUnder(String symmetry) {
        int ring = cellOrder().size() - 1;
        int turns = symmetry.startsWith("rotate")
                ? symmetry.charAt("rotate".length()) - '0'
                : symmetry.equals("reflect") ? 2 : 1;
        List<List<Integer>> all = new ArrayList<>();
        for (int direction : symmetry.contains("reflect") && ring > 2 ? List.of(1, -1) : List.of(1)) {
            for (int turn = 0; turn < ring; turn += ring / turns) {
                List<Integer> order = new ArrayList<>(List.of(0));
                for (int cell = 0; cell < ring; cell++) {
                    order.add(1 + Math.floorMod(direction * (cell + turn), ring));
                }
                all.add(order);
            }
        }
        return all;
    }

    private static BitSet setOf(int... members) {
        BitSet set = new BitSet();
        for (int member : members) {
            set.set(member);
        }
        return set;
    }
}
