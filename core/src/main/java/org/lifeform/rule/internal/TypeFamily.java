package org.lifeform.rule.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.notation.CountNotation;

/** Turns a cell type, and every type that it can become, into one rule. */
public final class TypeFamily {
    private TypeFamily() {}

    public static Rule rule(CellType first, Collection<CellType> others) {
        List<CellType> known = new ArrayList<>(List.of(first));
        known.addAll(others);
        List<CellType> family = new ArrayList<>(List.of(first));
        List<Transition> transitions = new ArrayList<>();
        // Cell types are numbered in the order found, reading each type's births from the lowest neighbour count up.
        // Saved files depend on this numbering.
        for (int number = 0; number < family.size(); number++) {
            CellType type = family.get(number);
            int[] whenDead = new int[type.neighbourhood().size() + 1];
            Arrays.fill(whenDead, 2 * number);
            int[] whenAlive = whenDead.clone();
            for (Map.Entry<Integer, String> birth : type.births().entrySet()) {
                whenDead[birth.getKey()] = 2 * join(family, CellType.find(birth.getValue(), known)) + 1;
            }
            for (int count : type.survives()) {
                whenAlive[count] = 2 * number + 1;
            }
            transitions.add(Transition.byCount(type.neighbourhood(), whenDead));
            transitions.add(Transition.byCount(type.neighbourhood(), whenAlive));
        }
        String name = family.size() > 1
                ? first.name()
                : CountNotation.spell(
                        first.neighbourhood(), List.copyOf(first.births().keySet()), first.survives(), 2);
        return Rule.of(name, transitions, state -> state % 2 == 1, Transition.NONE, family);
    }

    /** Returns a cell type's index in the list of the rule's types, adding the type if it is new. */
    private static int join(List<CellType> family, CellType type) {
        int number = family.indexOf(type);
        if (number >= 0) {
            return number;
        }
        if (family.size() == Limits.TYPES) {
            throw new LifeException(family.get(0) + " leads to more cell types than the limit of " + Limits.TYPES);
        }
        for (CellType member : family) {
            for (char symbol : new char[] {type.liveSymbol(), type.deadSymbol()}) {
                if (symbol == member.liveSymbol() || symbol == member.deadSymbol()) {
                    throw new LifeException(
                            member + " and " + type + " share a board but both use the symbol " + symbol);
                }
            }
        }
        family.add(type);
        return family.size() - 1;
    }
}
