package org.lifeform.analysis.internal.census;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Alternation;
import org.lifeform.rule.internal.Behaviour;
import org.lifeform.rule.internal.Transition;
import org.lifeform.rule.internal.Transitions;

/**
 * Spells an object's canonical apgcode: of all its phases and orientations, the shortest extended Wechsler text, and
 * then the first in ASCII order. An orientation is three bits: mirror the columns, mirror the rows, then swap the two.
 */
final class Apgcode {
    private static final int ORIENTATIONS = 8;
    private static final int STRIP = 5;
    private static final int LONGEST_GAP = 39;

    /** Those that the rule is blind to; in any other, the code would describe cells that behave differently. */
    private final List<Integer> orientations;

    Apgcode(Rule rule) {
        orientations = IntStream.range(0, ORIENTATIONS)
                .filter(turn -> isSymmetric(rule.behaviour(), turn))
                .boxed()
                .toList();
    }

    private static boolean isSymmetric(Behaviour behaviour, int orientation) {
        return behaviour instanceof Alternation turns
                ? isSymmetric(turns.first(), orientation) && isSymmetric(turns.second(), orientation)
                : behaviour instanceof Transitions transitions
                        && transitions.byState().stream().limit(2).allMatch(each -> isSymmetric(each, orientation));
    }

    private static boolean isSymmetric(Transition transition, int orientation) {
        int range = transition.neighbourhood().range();
        int[] turnedInputs = new int[transition.isByCount() ? 0 : transition.inputs()];
        for (int dy = -range; dy <= range; dy++) {
            for (int dx = -range; dx <= range; dx++) {
                if (!transition.neighbourhood().contains(dx, dy)) {
                    continue;
                }
                int x = (orientation & 1) == 0 ? dx : -dx;
                int y = (orientation & 2) == 0 ? dy : -dy;
                boolean swap = (orientation & 4) != 0;
                if (!transition.neighbourhood().contains(swap ? y : x, swap ? x : y)) {
                    return false;
                }
                for (int input = 0; input < turnedInputs.length; input++) {
                    if ((input & Transition.tableBit(dx, dy)) != 0) {
                        turnedInputs[input] |= Transition.tableBit(swap ? y : x, swap ? x : y);
                    }
                }
            }
        }
        // The last input has every neighbour alive; bits outside it are never asked about.
        for (int input = 0; input < turnedInputs.length; input++) {
            if (transition.next(input & turnedInputs[turnedInputs.length - 1])
                    != transition.next(turnedInputs[input])) {
                return false;
            }
        }
        return true;
    }

    /** The code of two-state phases on the plane, or null if they are too large to spell, or the rule's symmetries are not known. */
    @Nullable
    String of(List<CellList> phases, Motion motion) {
        double area = 0;
        for (CellList phase : phases) {
            if (Math.max(phase.box().width(), phase.box().height()) > Limits.APGCODE_SIDE) {
                return null;
            }
            area += (double) phase.box().width() * phase.box().height();
        }
        if (area > 64.0 * Limits.APGCODE_SIDE * Limits.APGCODE_SIDE) {
            return null;
        }
        String best = phases.stream()
                .flatMap(phase -> orientations.stream().map(turn -> wechsler(phase, turn)))
                .min(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .orElse(null);
        String prefix = motion.moves()
                ? "xq" + motion.period()
                : motion.period() > 1
                        ? "xp" + motion.period()
                        : "xs" + phases.get(0).size();
        return best == null ? null : prefix + "_" + best;
    }

    private static String wechsler(CellList cells, int orientation) {
        Box box = cells.box();
        boolean swap = (orientation & 4) != 0;
        int width = (int) (swap ? box.height() : box.width());
        int height = (int) (swap ? box.width() : box.height());
        byte[][] strips = new byte[(height + STRIP - 1) / STRIP][width];
        for (int i = 0; i < cells.size(); i++) {
            CellList.Cell cell = cells.get(i);
            int x = (int) ((orientation & 1) == 0 ? cell.x() - box.left() : box.right() - cell.x());
            int y = (int) ((orientation & 2) == 0 ? cell.y() - box.top() : box.bottom() - cell.y());
            int row = swap ? x : y;
            strips[row / STRIP][swap ? y : x] |= (byte) (1 << row % STRIP);
        }
        StringBuilder text = new StringBuilder();
        for (int strip = 0; strip < strips.length; strip++) {
            text.append(strip == 0 ? "" : "z");
            int gap = 0;
            for (byte column : strips[strip]) {
                if (column == 0) {
                    gap++;
                } else {
                    appendGap(text, gap);
                    text.append(Character.forDigit(column, 32));
                    gap = 0;
                }
            }
        }
        return text.toString();
    }

    private static void appendGap(StringBuilder text, int columns) {
        for (int rest = columns; rest > 0; rest -= LONGEST_GAP) {
            if (rest < 4) {
                text.append("0wx".charAt(rest - 1));
            } else {
                text.append('y').append(Character.forDigit(Math.min(rest, LONGEST_GAP) - 4, 36));
            }
        }
    }
}
