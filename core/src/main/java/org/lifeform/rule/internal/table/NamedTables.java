package org.lifeform.rule.internal.table;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.rule.internal.Transition;

/** The built-in rule tables, which need no file: WireWorld and von Neumann's three automata. */
public final class NamedTables {
    public static final List<String> NAMES = List.of("WireWorld", "JvN29", "Nobili32", "Hutton32");

    private static final String WIREWORLD = """
        @RULE WireWorld
        @TABLE
        n_states:4
        neighborhood:Moore
        symmetries:permute
        var any={0,1,2,3}
        var a=any
        var b=any
        var c=any
        var d=any
        var e=any
        var f=any
        var g=any
        var p={0,2,3}
        var q=p
        var r=p
        var s=p
        var t=p
        var u=p
        1,any,a,b,c,d,e,f,g,2
        2,any,a,b,c,d,e,f,g,3
        3,1,any,p,q,r,s,t,u,1
        @COLORS
        1 30 144 255
        2 214 60 60
        3 230 170 20
        @NAMES
        0 empty
        1 electron head
        2 electron tail
        3 wire
        """;

    private static final int FIRST_ARROW = 9;
    private static final int FIRST_JUNCTION = 25;
    private static final List<String> ARROWS = List.of("ordinary", "excited ordinary", "special", "excited special");
    private static final List<Integer> ARROW_COLOURS = List.of(0x5a6ee0, 0x2fbf4f, 0xe0503c, 0xc840d8);
    private static final List<String> HEADINGS = List.of("east", "north", "west", "south");
    private static final List<String> JUNCTIONS = List.of(
            "confluent",
            "confluent, firing next",
            "confluent, firing",
            "confluent, firing now and next",
            "crossing, firing east and west",
            "crossing, firing north and south",
            "crossing, firing both ways");

    private static final Map<String, Rule> MADE = new ConcurrentHashMap<>();

    private NamedTables() {}

    /** Returns the built-in rule table with this name, or null. Case is ignored, and Golly's old names work too. */
    public static @Nullable Rule find(String typed) {
        String name = switch (typed.toLowerCase(Locale.ROOT)) {
            case "jvn-29" -> "JvN29";
            case "jvn-32" -> "Nobili32";
            case "modjvn-32" -> "Hutton32";
            default -> typed;
        };
        return NAMES.stream()
                .filter(name::equalsIgnoreCase)
                .findAny()
                .map(known -> MADE.computeIfAbsent(known, NamedTables::make))
                .orElse(null);
    }

    private static Rule make(String name) {
        if (name.equals("WireWorld")) {
            RuleFile file = new RuleFile(name, 1, List.of(WIREWORLD.split("\n")));
            Rule rule = file.rule(name, List.of(file));
            return withoutFile(
                    name,
                    (Diagram) rule.behaviour(),
                    rule.annotations().colours(),
                    rule.annotations().names());
        }
        Diagram diagram = VonNeumann.diagram(VonNeumann.Variant.valueOf(name.toUpperCase(Locale.ROOT)));
        Map<Integer, Integer> colours = new HashMap<>();
        Map<Integer, String> names = new HashMap<>(Map.of(0, "ground"));
        for (int state = 1; state < diagram.states(); state++) {
            int arrow = state - FIRST_ARROW;
            // Related states, such as the four directions of an arrow, get slightly different shades of one colour.
            if (arrow < 0) {
                colours.put(state, 0xa0a0a0 - 0x0a0a0a * state);
                names.put(state, "under construction " + state);
            } else if (state < FIRST_JUNCTION) {
                colours.put(state, ARROW_COLOURS.get(arrow / 4) - 0x0c0c0c * (arrow % 4));
                names.put(state, ARROWS.get(arrow / 4) + " arrow, " + HEADINGS.get(arrow % 4));
            } else {
                colours.put(state, 0xe0901c + 0x0c10 * (state - FIRST_JUNCTION));
                names.put(state, JUNCTIONS.get(state - FIRST_JUNCTION));
            }
        }
        return withoutFile(name, diagram, colours, names);
    }

    private static Rule withoutFile(
            String name, Diagram diagram, Map<Integer, Integer> colours, Map<Integer, String> names) {
        return Rule.of(name, diagram, state -> true, new Annotations(colours, names, Transition.NONE, null, "", null));
    }
}
