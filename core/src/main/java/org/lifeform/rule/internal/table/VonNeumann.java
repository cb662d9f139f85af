package org.lifeform.rule.internal.table;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lifeform.rule.internal.CellOrder;
import org.lifeform.rule.internal.Diagram;

/**
 * Von Neumann's 29-state rule, and Nobili's and Hutton's extensions of it.
 *
 * <p>State 0 is ground, and 1 to 8 are under construction. Then come arrows, each kind pointing east, north, west and
 * south: ordinary (9), ordinary and excited (13), special (17), special and excited (21). States 25 to 28 are confluent:
 * quiet, firing next, firing now, and both. States 29 to 31 are crossings that fire east and west, north and south, and
 * all four ways.
 */
final class VonNeumann {
    enum Variant {
        JVN29,
        NOBILI32,
        HUTTON32
    }

    private static final int ORDINARY = 9;
    private static final int EXCITED = 4;
    private static final int SPECIAL = 17;
    private static final int CONFLUENT = 25;
    private static final int CROSSING = 29;
    private static final int BITS = 5;

    /** The next state of an empty or half-built cell (states 0 to 8), first without and then with an incoming pulse. */
    private static final int[] BUILT = {0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 17, 18, 19, 20, 25, 9, 10};

    private final int cell;

    /** The states of the neighbours to the east, north, west and south. */
    private final int[] around;

    private VonNeumann(int cell, int[] around) {
        this.cell = cell;
        this.around = around;
    }

    /** Builds the rule's decision diagram. To keep it small, neighbour states with the same effect are merged. */
    static Diagram diagram(Variant variant) {
        return Diagram.of(
                CellOrder.VON_NEUMANN, variant == Variant.JVN29 ? CROSSING : 32, 0, (summary, asked, state) -> {
                    int cell = asked == 0 ? state : (int) summary & 31;
                    int side = Math.floorMod(2 - asked, 4);
                    long seen = asked == 0
                            ? state
                            : summary | (long) simplest(variant, cell, side, state) << BITS * (side + 1);
                    if (asked < 4) {
                        return seen;
                    }
                    int[] around = new int[4];
                    Arrays.setAll(around, each -> (int) (seen >> BITS * (each + 1)) & 31);
                    return ~new VonNeumann(cell, around).next(variant);
                });
    }

    private static int simplest(Variant variant, int cell, int side, int state) {
        boolean pointedAt = isArrow(cell) && heading(cell) == side;
        if (isArrow(state) && heading(state) == (side ^ 2)) {
            return state;
        }
        if (variant == Variant.HUTTON32 && pointedAt) {
            return state < ORDINARY ? state : isSpecial(state) && !isExcited(state) ? SPECIAL + side : CONFLUENT;
        }
        if (isArrow(cell)) {
            return fires(state, side) ? CONFLUENT + 2 : 0;
        }
        return cell >= CONFLUENT && variant != Variant.JVN29 && isArrow(state) ? ORDINARY + side : 0;
    }

    private static boolean isArrow(int state) {
        return state >= ORDINARY && state < CONFLUENT;
    }

    private static boolean isSpecial(int state) {
        return state >= SPECIAL && state < CONFLUENT;
    }

    private static boolean isExcited(int state) {
        return isArrow(state) && (state - ORDINARY & EXCITED) != 0;
    }

    private static int heading(int arrow) {
        return arrow - ORDINARY & 3;
    }

    private static boolean fires(int state, int side) {
        return state >= CONFLUENT + 2 && state != CROSSING + 1 - side % 2;
    }

    private boolean isInput(int side) {
        return isArrow(around[side]) && heading(around[side]) == (side ^ 2);
    }

    private boolean isExit(int side) {
        return isArrow(around[side]) && !isInput(side);
    }

    private boolean isOrdinaryInput(int side) {
        return isInput(side) && !isSpecial(around[side]);
    }

    private boolean isPulse(int side, boolean special) {
        return isInput(side) && isExcited(around[side]) && isSpecial(around[side]) == special;
    }

    /** Returns a bit for each of the four sides that passes a test. */
    private static int sides(IntPredicate holds) {
        return (holds.test(0) ? 1 : 0) | (holds.test(1) ? 2 : 0) | (holds.test(2) ? 4 : 0) | (holds.test(3) ? 8 : 0);
    }

    private int next(Variant variant) {
        int ordinary = sides(side -> isPulse(side, false));
        int special = sides(side -> isPulse(side, true));
        if (cell >= CONFLUENT) {
            return special != 0 ? 0 : confluent(variant, ordinary);
        }
        if (cell < ORDINARY) {
            return variant == Variant.HUTTON32
                    ? builtByHeading(ordinary, special)
                    : BUILT[2 * cell + Integer.signum(ordinary | special)];
        }
        int behind = ~(1 << heading(cell));
        boolean killed = (isSpecial(cell) ? ordinary : special) != 0;
        boolean fed = ((isSpecial(cell) ? special : ordinary) & behind) != 0;
        boolean excited = fed || (sides(side -> fires(around[side], side)) & behind) != 0;
        int usual = killed ? 0 : (isSpecial(cell) ? SPECIAL : ORDINARY) + (excited ? EXCITED : 0) + heading(cell);
        if (variant != Variant.HUTTON32) {
            return usual;
        }
        return isSpecial(cell) ? huttonSpecial(killed, fed, usual) : killed ? 0 : huttonOrdinary(excited, usual);
    }

    private int confluent(Variant variant, int pulses) {
        int inputs = sides(this::isOrdinaryInput);
        int exits = sides(this::isExit);
        boolean crosses = switch (variant) {
            case JVN29 -> false;
            case NOBILI32 -> isOnBothAxes(inputs) && isOnBothAxes(exits);
            case HUTTON32 ->
                cell >= CROSSING
                        || (cell == CONFLUENT
                                && Integer.bitCount(sides(this::isInput)) == 2
                                && Integer.bitCount(exits) == 2);
        };
        if (crosses) {
            int axes = (pulses | pulses >> 2) & 3;
            return axes == 0 ? CONFLUENT : CROSSING - 1 + axes;
        }
        int plain = cell >= CROSSING ? CONFLUENT : cell;
        boolean charged = inputs != 0 && pulses == inputs;
        if (variant == Variant.NOBILI32 && exits == 0 && !charged) {
            return plain;
        }
        return CONFLUENT + 2 * (plain - CONFLUENT & 1) + (charged ? 1 : 0);
    }

    private static boolean isOnBothAxes(int sides) {
        return ((sides | sides >> 2) & 3) == 3;
    }

    private int huttonOrdinary(boolean pulsed, int usual) {
        int target = around[heading(cell)];
        boolean excited = isExcited(cell);
        if (pulsed) {
            boolean retracts = target == 8 || (isSpecial(target) && !isExcited(target)) || target == (excited ? 4 : 5);
            return retracts ? 0 : excited && target == 7 ? 1 : usual;
        }
        return excited && target == 7 ? 0 : excited && target <= 3 ? SPECIAL + EXCITED + heading(cell) : usual;
    }

    private int huttonSpecial(boolean ordinaryPulse, boolean specialPulse, int usual) {
        int target = around[heading(cell)];
        if (isExcited(cell) && target == 0) {
            return specialPulse ? cell : cell - EXCITED;
        }
        if (!isExcited(cell) || target >= ORDINARY || sides(this::isOrdinaryInput) == 0) {
            return usual;
        }
        if (target <= 4) {
            return ordinaryPulse ? ORDINARY + EXCITED + heading(cell) : cell;
        }
        return ordinaryPulse ? 0 : ORDINARY + heading(cell);
    }

    /**
     * Returns the next state of an empty or half-built cell in Hutton's rule, where a new arrow's direction depends on
     * the incoming pulse's. Of several pulses, the first from the west, south, east or north counts.
     */
    private int builtByHeading(int ordinary, int special) {
        int ahead = IntStream.range(0, 4)
                .filter(each -> ((ordinary | special) >> (each ^ 2) & 1) == 1)
                .findFirst()
                .orElse(-1);
        boolean bit = ordinary != 0;
        if (cell == 0) {
            return bit ? 1 : ahead < 0 ? 0 : ORDINARY + ahead;
        }
        if (cell <= 3 || (cell == 4 && !bit)) {
            return BUILT[2 * cell + (bit ? 1 : 0)];
        }
        if (ahead < 0) {
            return List.of(7, 17, 15, 8).get(cell - 5);
        }
        return switch (cell) {
            case 4 -> ORDINARY + (ahead + 2) % 4;
            case 5 -> bit ? (isSpecial(around[ahead ^ 2]) ? CONFLUENT : SPECIAL) + ahead : ORDINARY + (ahead + 3) % 4;
            case 6 -> SPECIAL + (ahead + (bit ? 2 : 1)) % 4;
            case 7 -> bit ? CONFLUENT : SPECIAL + (ahead + 3) % 4;
            default -> ORDINARY + (ahead + (bit ? 1 : 0)) % 4;
        };
    }
}
