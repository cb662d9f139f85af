package org.lifeform.rule;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.internal.Limits;
import org.lifeform.rule.internal.Transition;
import org.lifeform.rule.internal.TypeFamily;
import org.lifeform.rule.internal.notation.RuleParser;

/**
 * How every cell changes: up to 256 states, of which some count as alive, and a transition for each. State 0 is the
 * dead background and state 1 is alive.
 *
 * <p>In a rule made of cell types, the dead and live cells of type number i are states 2i and 2i + 1.
 */
public final class Rule {
    /** Conway's Life, B3/S23. */
    public static final Rule LIFE = of(CellType.CONWAY);

    private final String name;
    private final List<Transition> transitions;
    private final boolean[] alive;
    private final int wall;
    private final List<CellType> types;
    private final int range;

    /**
     * Takes a transition and a liveness for each state, the wall state or {@link Transition#NONE}, and the cell types
     * behind the states, if any.
     * @hidden
     */
    public static Rule of(String name, List<Transition> transitions, boolean[] alive, int wall, List<CellType> types) {
        return new Rule(name, transitions, alive, wall, types);
    }

    private Rule(String name, List<Transition> transitions, boolean[] alive, int wall, List<CellType> types) {
        int states = transitions.size();
        if (states < 2 || states > Limits.STATES || alive.length != states || alive[0] || !alive[1]) {
            throw new IllegalArgumentException("a rule has 2 to 256 states, of which 0 is dead and 1 alive");
        }
        if (transitions.get(0).next(0) != 0) {
            throw new LifeException("the rule " + name + " gives birth on 0 neighbours (B0), which is not supported");
        }
        this.name = name;
        this.transitions = List.copyOf(transitions);
        this.alive = alive.clone();
        this.wall = wall;
        this.types = List.copyOf(types);
        this.range = transitions.stream()
                .mapToInt(each -> each.neighbourhood().range())
                .max()
                .orElse(1);
    }

    /** Returns the rule of a board that starts as one type, which may become built-in types. */
    public static Rule of(CellType type) {
        return of(type, List.of());
    }

    /** Returns the rule of a board that starts as one type, which may become built-in types or {@code others}. */
    public static Rule of(CellType type, Collection<CellType> others) {
        return TypeFamily.rule(type, others);
    }

    /**
     * Reads a rule's notation or name, such as {@code B36/S23}, {@code B2-a/S12}, {@code 345/2/4},
     * {@code R5,C0,M1,S34..58,B34..45,NM}, {@code LifeHistory} or {@code Morphing}.
     *
     * @throws LifeException if it is misspelt or not supported, saying which
     */
    public static Rule parse(String text) {
        return RuleParser.parse(text, List.of());
    }

    /** @hidden As {@link #parse(String)}, where the text may also name one of {@code types}. */
    public static Rule parse(String text, Collection<CellType> types) {
        return RuleParser.parse(text, types);
    }

    /** Returns the rule as pattern files name it, such as {@code B3/S23} or {@code Morphing}. */
    public String name() {
        return name;
    }

    /** Returns the number of states. */
    public int stateCount() {
        return alive.length;
    }

    /** Tells whether cells in a state count as neighbours and towards the population. */
    public boolean isAlive(int state) {
        return alive[state];
    }

    /** Returns how far the widest neighbourhood reaches. */
    public int range() {
        return range;
    }

    /** Returns the cell types in the order of their states, or none if the rule is not made of cell types. */
    public List<CellType> types() {
        return types;
    }

    /** Returns the state of a live or a dead cell of a type, given by its place in {@link #types}. */
    public int state(int type, boolean live) {
        return 2 * type + (live ? 1 : 0);
    }

    /** Returns the place in {@link #types} of a state's type. */
    public int typeNumber(int state) {
        return state / 2;
    }

    /** @hidden The name of a state's cell type, or of the rule if it has no types. */
    public String typeName(int state) {
        return types.isEmpty() ? name : types.get(typeNumber(state)).name();
    }

    /** @hidden The character that shows a state. A rule without types borrows Conway's, and a dot for its other dead states. */
    public char symbol(int state) {
        if (types.isEmpty() && state > 0 && !alive[state]) {
            return '.';
        }
        CellType type = types.isEmpty() ? CellType.CONWAY : types.get(typeNumber(state));
        return alive[state] ? type.liveSymbol() : type.deadSymbol();
    }

    /** @hidden The number of bits in a state. */
    public int planes() {
        return 32 - Integer.numberOfLeadingZeros(stateCount() - 1);
    }

    /** @hidden What becomes of a cell in a state. */
    public Transition transition(int state) {
        return transitions.get(state);
    }

    /** @hidden The state that acts as a wall in History and Super rules, or {@link Transition#NONE}. */
    public int wall() {
        return wall;
    }

    /** @hidden The definition of a step: the next state of a cell, given the state at each offset (dx, dy) from it. */
    public int next(IntBinaryOperator stateAt) {
        Transition transition = transitions.get(stateAt.applyAsInt(0, 0));
        int input = 0;
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                if (!transition.neighbourhood().contains(dx, dy)) {
                    continue;
                }
                int neighbour = stateAt.applyAsInt(dx, dy);
                if (neighbour == wall && transition.besideWall() != Transition.NONE) {
                    return transition.besideWall();
                }
                if (alive[neighbour]) {
                    input += transition.isByCount() ? 1 : Transition.tableBit(dx, dy);
                }
            }
        }
        return transition.next(input);
    }

    /** @hidden Tells whether two rules have the same states and transitions, whatever they are called. */
    public boolean behavesAs(Rule other) {
        return transitions.equals(other.transitions) && Arrays.equals(alive, other.alive) && wall == other.wall;
    }

    /** Two rules are equal if they have the same cell types and behaviour, however they were spelt. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule that && types.equals(that.types) && behavesAs(that);
    }

    @Override
    public int hashCode() {
        return transitions.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
