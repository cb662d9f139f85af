package org.lifeform.rule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.lifeform.LifeException;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/**
 * A kind of cell. It says which cells are neighbours, and with how many live neighbours a cell survives or is born. A
 * cell may be born as another type. {@code Rule.of} turns a cell type into a rule.
 *
 * <pre>{@code
 * CellType seedling = CellType.named("Seedling").symbols('S', 's').survives(3, 4).born(3)
 *         .becomes("Conway", 5, 6).build();
 * }</pre>
 *
 * @param name the name
 * @param liveSymbol the symbol of a live cell
 * @param deadSymbol the symbol of a dead cell
 * @param neighbourhood the cells that it counts
 * @param survives the counts on which a live cell stays alive, ascending
 * @param births the counts on which a dead cell is born, ascending, each with the name of the type it is born as
 * @param colour the colour as 0xRRGGBB, if the type has its own
 */
public record CellType(
        String name,
        char liveSymbol,
        char deadSymbol,
        Neighbourhood neighbourhood,
        List<Integer> survives,
        Map<Integer, String> births,
        OptionalInt colour) {
    /** The cell type of Conway's Life, which is born with 3 live neighbours and survives with 2 or 3. */
    public static final CellType CONWAY =
            named("Conway").symbols('+', '-').survives(2, 3).born(3).build();

    /** The HighLife type, which follows Conway's rule but is also born with 6 live neighbours. */
    public static final CellType HIGH_LIFE =
            named("HighLife").symbols('*', '~').survives(2, 3).born(3, 6).build();

    /** The Amoeba type, whose patterns grow in shifting blobs. */
    public static final CellType AMOEBA =
            named("Amoeba").symbols('@', ',').survives(1, 3, 5, 8).born(3, 5, 7).build();

    /** The Friendly type, whose neighbours are the other 24 cells of the 5 by 5 square around a cell. */
    public static final CellType FRIENDLY = named("Friendly")
            .symbols('#', '_')
            .neighbourhood(Neighbourhood.of(Neighbourhood.Shape.SQUARE, 2))
            .survives(3, 9, 16)
            .born(2, 8, 12, 19)
            .build();

    /** The Morphing type, whose dead cells are born as Conway or Amoeba cells and then keep that type. */
    public static final CellType MORPHING = named("Morphing")
            .symbols('%', '.')
            .survives(4, 5)
            .becomes("Conway", 2)
            .becomes("Amoeba", 3)
            .build();

    private static final int LONGEST_NAME = 64;

    /** Creates a cell type, and refuses an invalid one. The builder from {@link #named} is easier to use. */
    public CellType {
        survives = List.copyOf(new TreeSet<>(survives));
        births = Collections.unmodifiableMap(new TreeMap<>(births));
        checkName(name);
        checkSymbols(name, liveSymbol, deadSymbol);
        births.keySet().forEach(count -> checkBirth(name, count));
        checkCounts(name, neighbourhood, survives);
        checkCounts(name, neighbourhood, births.keySet());
    }

    private static void checkName(String name) {
        if (name.length() > LONGEST_NAME
                || name.isEmpty()
                || !Character.isLetter(name.codePointAt(0))
                || !name.codePoints().allMatch(c -> Character.isLetterOrDigit(c) || c == '_' || c == '-')) {
            throw new LifeException(
                    SafeText.quote(name) + " cannot name a cell type: start with a letter, and use up to "
                            + LONGEST_NAME + " letters, digits, - and _");
        }
    }

    private static void checkSymbols(String name, char live, char dead) {
        if (!isVisible(live) || !isVisible(dead)) {
            throw new LifeException(name + " needs two visible symbols, live then dead");
        }
        if (live == dead) {
            throw new LifeException(name + " uses the symbol " + live + " twice: live and dead must differ");
        }
    }

    private static boolean isVisible(char symbol) {
        // U+FFFD is refused, as it is the replacement character that appears when a file is not valid UTF-8.
        int kind = Character.getType(symbol);
        return !Character.isSpaceChar(symbol)
                && symbol != 0xfffd
                && kind != Character.CONTROL
                && kind != Character.FORMAT
                && kind != Character.SURROGATE
                && kind != Character.NON_SPACING_MARK;
    }

    private static void checkBirth(String name, int count) {
        if (count == 0) {
            throw new LifeException(name + " is born on 0 neighbours (B0), which is not supported");
        }
    }

    private static void checkCounts(String name, Neighbourhood neighbourhood, Collection<Integer> counts) {
        for (int count : counts) {
            if (count < 0 || count > neighbourhood.size()) {
                throw new LifeException(
                        name + " has " + neighbourhood.size() + " neighbours, so it can never count " + count);
            }
        }
    }

    /** Returns a builder for a cell type, which by default has 8 neighbours and the symbols {@code O} and {@code o}. */
    public static Builder named(String name) {
        return new Builder(name);
    }

    /** Returns the five built-in types. */
    public static List<CellType> builtIn() {
        return List.of(CONWAY, HIGH_LIFE, AMOEBA, FRIENDLY, MORPHING);
    }

    /** Finds a cell type by name, ignoring case, first among {@code own} and then among the built-in types. */
    public static CellType find(String name, Collection<CellType> own) {
        List<CellType> known = new ArrayList<>(own);
        known.addAll(builtIn());
        int index = indexOf(name, known);
        if (index >= 0) {
            return known.get(index);
        }
        List<String> names = known.stream().map(CellType::name).distinct().toList();
        throw new LifeException("unknown cell type " + SafeText.quote(name) + "." + Suggestions.didYouMean(name, names)
                + " The types are " + String.join(", ", names) + ".");
    }

    /** @hidden Returns the index of the first of some cell types that has a name, ignoring case, or else -1. */
    public static int indexOf(String name, Collection<CellType> types) {
        return types.stream()
                .map(type -> type.name.equalsIgnoreCase(name))
                .toList()
                .indexOf(true);
    }

    /** @hidden Returns the neighbour counts that cause a birth, grouped by the type that the cell is born as. */
    public Map<String, List<Integer>> birthsByType() {
        return births.keySet().stream()
                .collect(Collectors.groupingBy(births::get, LinkedHashMap::new, Collectors.toList()));
    }

    @Override
    public String toString() {
        return name;
    }

    /** Builds a cell type one setting at a time. An invalid setting throws {@link LifeException}. */
    public static final class Builder {
        private final String name;
        private final Set<Integer> survives = new TreeSet<>();
        private final Map<Integer, String> births = new TreeMap<>();
        private char liveSymbol = 'O';
        private char deadSymbol = 'o';
        private Neighbourhood neighbourhood = Neighbourhood.ADJACENT;
        private OptionalInt colour = OptionalInt.empty();

        private Builder(String name) {
            checkName(name);
            this.name = name;
        }

        /** Sets the two different, visible characters that show a live and a dead cell. */
        public Builder symbols(char live, char dead) {
            checkSymbols(name, live, dead);
            liveSymbol = live;
            deadSymbol = dead;
            return this;
        }

        /** Sets which of the surrounding cells count as neighbours. */
        public Builder neighbourhood(Neighbourhood neighbourhood) {
            this.neighbourhood = neighbourhood;
            return this;
        }

        /** Adds numbers of live neighbours with which a live cell stays alive. */
        public Builder survives(int... counts) {
            for (int count : counts) {
                survives.add(count);
            }
            return this;
        }

        /** Adds numbers of live neighbours with which a dead cell is born as this type. */
        public Builder born(int... counts) {
            return becomes(name, counts);
        }

        /** Adds numbers of live neighbours with which a dead cell is born as the named type, which it then keeps. */
        public Builder becomes(String type, int... counts) {
            String outcome = type.equalsIgnoreCase(name) ? name : type;
            for (int count : counts) {
                checkBirth(name, count);
                String earlier = births.putIfAbsent(count, outcome);
                if (earlier != null && !earlier.equalsIgnoreCase(outcome)) {
                    throw new LifeException("a dead " + name + " cell with " + count
                            + " live neighbours has two outcomes: " + earlier + " and " + outcome);
                }
            }
            return this;
        }

        /** Sets the colour of a live cell, as 0xRRGGBB. */
        public Builder colour(int rgb) {
            colour = OptionalInt.of(rgb & 0xffffff);
            return this;
        }

        /** Returns the cell type, after checking that no neighbour count is larger than the neighbourhood. */
        public CellType build() {
            return new CellType(name, liveSymbol, deadSymbol, neighbourhood, List.copyOf(survives), births, colour);
        }
    }
}
