package org.lifeform.rule.internal.table;

import java.util.stream.IntStream;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.CellOrder;
import org.lifeform.rule.internal.Diagram;

/**
 * Builds Golly's Super and Investigator rules. Both add extra states to an ordinary two-state rule. Cells in the extra
 * states serve as labels, or change what their neighbours do.
 */
public final class MarkDiagrams {
    public static final int WALL = 6;
    private static final int SUPER_STATES = 26;
    private static final int INVESTIGATOR_STATES = 21;

    /** Sets of Investigator states, a bit for each: those that kill a neighbour, force its birth, or prevent it. */
    private static final int KILLERS = bits(2, 3, 6, 7, 14, 16);

    private static final int MIDWIVES = bits(8, 9, 12, 13, 14);
    private static final int HINDRANCES = bits(15, 16);
    private static final int COUNTED = bits(1, 2, 4, 6, 8, 10, 12, 15, 16);

    private static final int ODD = 0x2aaaaaa;
    private static final int FROM_13 = ODD & -1 << 13;

    private MarkDiagrams() {}

    /** Holds the logic that differs between Super and Investigator rules. A set of states has a bit for each. */
    private interface Family {
        /** Returns 1 if the underlying two-state rule sees a cell or a neighbour in this state as alive, or else 0. */
        int plain(int cell, int state, boolean isNeighbour);

        /** Adds a neighbour's state to {@code beside}, the record of those neighbours that can affect the cell. */
        int notice(int cell, int beside, int state);

        int next(int cell, int beside, boolean alive);
    }

    private static int bits(int... states) {
        return IntStream.of(states).map(state -> 1 << state).sum();
    }

    /**
     * Builds the decision diagram of a Super or Investigator rule. As cells are read, one long holds the centre cell's
     * state, the neighbours' states that affect it, and the current node in the two-state rule's own diagram.
     */
    private static Diagram over(Rule base, int states, Family family) {
        Diagram plain = Diagram.of(CellOrder.MOORE, base);
        return Diagram.of(CellOrder.MOORE, states, 0, (summary, asked, state) -> {
            int cell = asked == 0 ? state : (int) summary & 31;
            int beside = (int) summary >>> 5;
            int node = asked == 0 ? plain.root() : (int) (summary >> 32) - 2;
            if (asked > 0 && base.behaviour().reads(0, CellOrder.MOORE.dx(asked), CellOrder.MOORE.dy(asked))) {
                beside = family.notice(cell, beside, state);
            }
            node = node < 0 ? node : plain.entries()[node + family.plain(cell, state, asked > 0)];
            return asked == 8 ? ~family.next(cell, beside, ~node == 1) : (node + 2L) << 32 | (long) beside << 5 | cell;
        });
    }

    public static Diagram superOver(Rule base) {
        return over(base, SUPER_STATES, new Super());
    }

    public static Diagram investigatorOver(Rule base) {
        return over(base, INVESTIGATOR_STATES, new Investigator());
    }

    /** Returns a cell's next state under a Super rule. A History rule is the same, but has only states 0 to 6. */
    public static int marked(int cell, boolean besideWall, boolean alive) {
        return new Super().next(cell, besideWall ? 1 << WALL : 0, alive);
    }

    private static final class Super implements Family {
        @Override
        public int plain(int cell, int state, boolean isNeighbour) {
            return state & 1;
        }

        @Override
        public int notice(int cell, int beside, int state) {
            boolean inherits = cell % 2 == 0 && cell != 4 && cell != WALL && cell != 8;
            int watched = switch (cell) {
                case 16 -> 1 << 14;
                case 18 -> 1 << 22;
                case 20 -> 1 << 18;
                case 22 -> 1 << 20;
                case 24 -> 1 << 14 | 1 << 18;
                default -> 0;
            };
            int noticed = beside | 1 << state & (1 << WALL | watched | (inherits ? ODD : 0));
            int live = noticed & ODD;
            // A newborn cell may inherit its live neighbours' state. Once their states are too mixed for that, the set
            // is replaced by a fixed set with the same outcome, which keeps the decision diagram small.
            boolean settled = Integer.bitCount(live) > 2
                    || (live & (1 << 1 | 1 << 5)) != 0
                    || (Integer.bitCount(live) == 2 && inherited(live) != 31 - Integer.numberOfLeadingZeros(live));
            return !settled ? noticed : noticed & ~ODD | (inherited(live) == 1 ? 1 << 1 : 1 << 7 | 1 << 13 | 1 << 15);
        }

        private static int inherited(int live) {
            int highest = 31 - Integer.numberOfLeadingZeros(live);
            int others = live & ~(1 << highest);
            boolean passesOn =
                    highest >= 13 ? others == 0 || others == 1 << 3 : highest >= 9 && (others == 0 || others == 1 << 7);
            return passesOn ? highest : live != 0 && (live & ~(FROM_13 | 1 << 7)) == 0 ? 13 : 1;
        }

        @Override
        public int next(int cell, int beside, boolean alive) {
            boolean walled = (beside & 1 << WALL) != 0;
            if (cell == WALL || (walled && (cell == 7 || cell == 8 || cell >= 13))) {
                return cell == WALL ? WALL : 0;
            }
            if (cell % 2 == 1) {
                return alive && !walled ? cell : cell == 5 ? 4 : cell < 13 ? cell + 1 : 0;
            }
            if (alive) {
                return cell == 4 || cell == 8 ? cell - 1 : inherited(beside & ODD);
            }
            return switch (cell) {
                case 14 -> 0;
                case 16 -> beside != 0 ? 14 : cell;
                case 24 -> beside != 0 ? 18 : cell;
                case 18 -> (beside & ~ODD) != 0 ? 22 : cell;
                case 20, 22 -> (beside & ~ODD) != 0 ? cell - 2 : cell;
                default -> cell;
            };
        }
    }

    private static final class Investigator implements Family {
        @Override
        public int plain(int cell, int state, boolean isNeighbour) {
            return isNeighbour ? (COUNTED | 5 << 17 + cell % 2) >> state & 1 : cell % 2;
        }

        @Override
        public int notice(int cell, int beside, int state) {
            return beside
                    | switch (cell) {
                        case 0 -> (MIDWIVES >> state & 1) | (HINDRANCES >> state & 1) << 1 | (state == 1 ? 4 : 0);
                        case 1 -> KILLERS >> state & 1;
                        default -> 0;
                    };
        }

        @Override
        public int next(int cell, int beside, boolean alive) {
            return switch (cell) {
                case 0 -> (beside & 1) == 1 || (alive && beside != 2) ? 1 : 0;
                case 1 -> alive && beside == 0 ? 1 : 0;
                case 6, 10, 12, 19 -> cell + 1;
                case 7, 11, 13, 20 -> cell - 1;
                default -> cell;
            };
        }
    }
}
