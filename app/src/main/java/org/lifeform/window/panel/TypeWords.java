package org.lifeform.window.panel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lifeform.rule.CellType;

/** A cell type in as few words as fit the sidebar. */
final class TypeWords {
    private TypeWords() {}

    static String of(CellType type) {
        Map<String, List<Integer>> births = new LinkedHashMap<>();
        type.births()
                .forEach((count, outcome) -> births.computeIfAbsent(outcome, key -> new ArrayList<>())
                        .add(count));
        StringBuilder words =
                new StringBuilder("Counts its " + type.neighbourhood().size() + " neighbours. ");
        words.append(
                type.survives().isEmpty() ? "Never survives." : "Survives with " + anyOf(type.survives()) + " alive.");
        births.forEach((outcome, counts) -> words.append(
                " Born " + (outcome.equals(type.name()) ? "" : "as " + outcome + " ") + "with " + anyOf(counts) + "."));
        return words.toString();
    }

    private static String anyOf(List<Integer> counts) {
        List<String> words = counts.stream().map(String::valueOf).toList();
        String last = words.get(words.size() - 1);
        return words.size() == 1 ? last : String.join(", ", words.subList(0, words.size() - 1)) + " or " + last;
    }
}
