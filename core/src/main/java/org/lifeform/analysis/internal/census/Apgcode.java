package org.lifeform.analysis.internal.census;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.internal.Box;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.Orientation;

/**
 * Writes an object's apgcode, the standard short name that also spells its cells. The cells are spelt in extended
 * Wechsler format, with one character for each column of five cells. Of all the object's phases and orientations, the
 * one with the shortest text is used, and ties go to the first in ASCII order.
 */
final class Apgcode {
    private static final int BAND = 5;
    private static final int LONGEST_GAP = 39;

    /** The turns and flips that leave the rule unchanged. Under any other, the object would behave differently. */
    private final List<Orientation> orientations;

    Apgcode(Rule rule) {
        orientations = Orientation.symmetriesOf(rule);
    }

    /** Returns the code of a two-state object, or null if it is too large or the rule's symmetries are not known. */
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

    private static String wechsler(CellList cells, Orientation turn) {
        Box box = cells.box().turned(turn);
        byte[][] bands = new byte[(int) (box.height() + BAND - 1) / BAND][(int) box.width()];
        for (int i = 0; i < cells.size(); i++) {
            CellList.Cell cell = cells.get(i);
            int row = (int) (turn.row(cell.x(), cell.y()) - box.top());
            bands[row / BAND][(int) (turn.column(cell.x(), cell.y()) - box.left())] |= (byte) (1 << row % BAND);
        }
        StringBuilder text = new StringBuilder();
        for (int band = 0; band < bands.length; band++) {
            text.append(band == 0 ? "" : "z");
            int gap = 0;
            for (byte column : bands[band]) {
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
