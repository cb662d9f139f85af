package org.lifeform.rule;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Annotations;
import org.lifeform.rule.internal.Behaviour;
import org.lifeform.rule.internal.Diagram;
import org.lifeform.rule.internal.Orientation;
import org.lifeform.rule.internal.Transition;
import org.lifeform.rule.internal.Transitions;
import org.lifeform.rule.internal.TypeFamily;
import org.lifeform.rule.internal.notation.RuleParser;

/**
 * Says how every cell changes from one generation to the next. A rule has up to 256 states, of which some count as
 * alive. State 0 is the dead background and state 1 is alive.
 *
 * <p>In a rule made of cell types, the dead and live cells of type number i are states 2i and 2i + 1.
 */
public final class Rule {
    /** Conway's Life, B3/S23. */
    public static final Rule LIFE = of(CellType.CONWAY);

    private final String name;
    private final Behaviour behaviour;
    private final boolean[] alive;
    private final List<CellType> types;
    private final Annotations annotations;

    private Rule(
            String name,
            Behaviour behaviour,
            int states,
            IntPredicate isAlive,
            List<CellType> types,
            Annotations annotations) {
        if (states < 2 || states > Limits.STATES || isAlive.test(0) || !isAlive.test(1)) {
            throw new IllegalArgumentException("a rule has 2 to 256 states, of which 0 is dead and 1 alive");
        }
        this.name = name;
        this.behaviour = behaviour;
        this.alive = new boolean[states];
        IntStream.range(1, states).forEach(state -> alive[state] = isAlive.test(state));
        this.types = List.copyOf(types);
        this.annotations = annotations;
    }

    /**
     * @hidden Makes a rule from a transition for each state. {@code wall} is the state of a History rule's boundary
     *     cells, or {@link Transition#NONE}.
     */
    public static Rule of(
            String name, List<Transition> transitions, IntPredicate isAlive, int wall, List<CellType> types) {
        Behaviour behaviour = Transitions.of(transitions, isAlive, wall);
        return new Rule(name, behaviour, transitions.size(), isAlive, types, Annotations.marks(wall, null));
    }

    /** @hidden Makes a rule that is not made of cell types. */
    public static Rule of(String name, Behaviour behaviour, int states, IntPredicate isAlive, Annotations annotations) {
        return new Rule(name, behaviour, states, state -> state > 0 && isAlive.test(state), List.of(), annotations);
    }

    /** @hidden Makes a rule from a decision diagram. */
    public static Rule of(String name, Diagram diagram, IntPredicate isAlive, Annotations annotations) {
        return of(name, diagram, diagram.states(), isAlive, annotations);
    }

    /** Returns the rule for a cell type. The rule includes every built-in type that its cells can be born as. */
    public static Rule of(CellType type) {
        return of(type, List.of());
    }

    /** Returns the rule for a cell type whose cells may be born as built-in types or as types in {@code others}. */
    public static Rule of(CellType type, Collection<CellType> others) {
        return TypeFamily.rule(type, others);
    }

    /**
     * Reads a rule's notation or name, such as {@code B36/S23}, {@code B2-a/S12}, {@code 345/2/4},
     * {@code R5,C0,M1,S34..58,B34..45,NM}, {@code LifeHistory}, {@code WireWorld} or {@code Morphing}.
     *
     * @throws org.lifeform.LifeException if it is misspelt or not supported, saying which
     */
    public static Rule parse(String text) {
        return parse(text, List.of());
    }

    /** @hidden Reads a rule's notation or name, which may also be the name of one of {@code types}. */
    public static Rule parse(String text, Collection<CellType> types) {
        return RuleParser.parse(text, types, RuleSearch.STANDARD);
    }

    /** Returns the rule as pattern files name it, such as {@code B3/S23} or {@code Morphing}. */
    public String name() {
        return name;
    }

    /** Returns the number of states. */
    public int stateCount() {
        return alive.length;
    }

    /** Tells whether cells in a state count as alive. Under a rule table, every state but 0 counts as alive. */
    public boolean isAlive(int state) {
        return alive[state];
    }

    /** Returns how many cells away the furthest neighbour lies. */
    public int range() {
        return behaviour.range();
    }

    /** Returns the cell types in the order of their states, or none if the rule is not made of cell types. */
    public List<CellType> types() {
        return types;
    }

    /** Returns the state number of a live or a dead cell, given the index of its cell type in {@link #types}. */
    public int state(int type, boolean live) {
        return 2 * type + (live ? 1 : 0);
    }

    /** Returns the index in {@link #types} of the cell type to which a state belongs. */
    public int typeNumber(int state) {
        return state / 2;
    }

    /** @hidden The name of a state's cell type, or of the rule if it has no types. */
    public String typeName(int state) {
        return types.isEmpty() ? name : types.get(typeNumber(state)).name();
    }

    /** @hidden Returns a state's symbol. Without cell types, it is + for alive, - for state 0, and else a dot. */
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

    /** Returns a state's colour as 0xRRGGBB, if the rule gives it a colour. */
    public Optional<Integer> colour(int state) {
        return Optional.ofNullable(annotations.colours().get(state));
    }

    /** Returns a state's name, if the rule gives it a name. */
    public Optional<String> stateName(int state) {
        return Optional.ofNullable(annotations.names().get(state));
    }

    /** @hidden Returns the part of the rule that computes a cell's next state. */
    public Behaviour behaviour() {
        return behaviour;
    }

    /** @hidden Returns the rule's other facts, such as its states' colours and names. */
    public Annotations annotations() {
        return annotations;
    }

    /** @hidden Returns how a cell in a state changes. The rule's behaviour must be {@link Transitions}. */
    public Transition transition(int state) {
        return ((Transitions) behaviour).byState().get(state);
    }

    /** @hidden Returns the state of a History or Super rule's boundary cells, or {@link Transition#NONE}. */
    public int wall() {
        return annotations.wall();
    }

    /**
     * @hidden Returns a cell's next state from the states around it. On a grid of triangles, this is right only for a
     *     cell whose x + y is even.
     */
    public int next(IntBinaryOperator stateAt) {
        return behaviour.next(stateAt);
    }

    /** @hidden Returns the next state of the cell at (x, y), given the state at each offset (dx, dy) from it. */
    public int next(long x, long y, IntBinaryOperator stateAt) {
        boolean flipped = behaviour.flipsOddCells() && ((x + y) & 1) == 1;
        return next(flipped ? (dx, dy) -> stateAt.applyAsInt(dx, -dy) : stateAt);
    }

    /** @hidden Tells whether all that matters about a cell's neighbours is how many of them are alive. */
    public boolean countsNeighbours() {
        return behaviour instanceof Transitions transitions
                && wall() == Transition.NONE
                && transitions.byState().stream().allMatch(Transition::isByCount);
    }

    /** @hidden Tells whether the rule is known to treat a pattern alike however it is turned or flipped. */
    public boolean isIsotropic() {
        return Orientation.symmetriesOf(this).equals(Orientation.ALL);
    }

    /** @hidden Tells whether empty space stays empty, as it must on the plane. */
    public boolean isQuiescent() {
        return next((dx, dy) -> 0) == 0;
    }

    /** @hidden Tells whether this is a B0 rule that steps even and odd generations differently. */
    public boolean alternates() {
        return behaviour instanceof Alternation && stateCount() == 2;
    }

    /** @hidden Returns the rule that takes this generation to the next. Only a B0 rule differs between generations. */
    public Rule at(BigInteger generation) {
        return alternates() ? of(name, turns(generation).first(), 2, state -> true, annotations) : this;
    }

    /**
     * @hidden Returns the rule that an engine runs from this generation on. For a B0 rule it has a third state, so that
     *     the cells themselves show whether the generation is even or odd.
     */
    public Rule from(BigInteger generation) {
        return alternates() ? of(name, turns(generation), 3, state -> true, annotations) : this;
    }

    private Alternation turns(BigInteger generation) {
        Alternation fromEven = (Alternation) behaviour;
        return generation.testBit(0)
                ? new Alternation(/* first= */ fromEven.second(), /* second= */ fromEven.first())
                : fromEven;
    }

    /** @hidden Tells whether two rules have the same states and transitions, whatever they are called. */
    public boolean behavesAs(Rule other) {
        return Objects.equals(behaviour, other.behaviour) && Arrays.equals(alive, other.alive);
    }

    /** Two rules are equal if they have the same cell types and behaviour, however they were spelt. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule that && types.equals(that.types) && behavesAs(that);
    }

    @Override
    public int hashCode() {
        return behaviour.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
