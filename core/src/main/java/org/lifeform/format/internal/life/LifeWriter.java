package org.lifeform.format.internal.life;

import org.lifeform.format.Format;
import org.lifeform.format.internal.Headers;
import org.lifeform.format.internal.cells.LiveCells;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.Extent;
import org.lifeform.rule.Rule;

/** Writes Life 1.05 and Life 1.06. */
public final class LifeWriter {
    private static final int LINE = 80;

    private LifeWriter() {}

    public static void write106(Pattern pattern, TextSink out) {
        LiveCells cells = new LiveCells(pattern, Format.LIFE_106);
        out.line("#Life 1.06");
        cells.writePairs(true, out);
    }

    public static void write105(Pattern pattern, TextSink out) {
        LiveCells cells = new LiveCells(pattern, Format.LIFE_105);
        Rule rule = pattern.rule();
        out.line("#Life 1.05");
        Headers.writeLabelled(pattern, "#D ", out);
        if (rule.stateCount() == 2 && !rule.equals(Rule.LIFE)) {
            Headers.writeDefinitions(rule, "#C ", out);
            out.line("#R " + rule.name().replaceFirst("^B(\\d*)/S(\\d*)$", "$2/$1"));
        } else {
            out.line("#N");
        }
        if (Math.max(cells.width, cells.height) > LINE) {
            cells.forEachBlock((left, top, words) -> writeBlock(left, top, words, out));
        } else if (cells.width > 0) {
            out.line("#P " + cells.left + " " + cells.top);
            cells.writePicture('*', out);
        }
    }

    private static void writeBlock(long left, long top, long[] words, TextSink out) {
        Extent extent = new Extent();
        for (int row = 0; row < Block.SIDE; row++) {
            extent.add(0, row, words[row]);
        }
        extent.bounds().ifPresent(part -> {
            int column = part.x().intValue();
            int firstRow = part.y().intValue();
            out.line("#P " + (left + column) + " " + (top + firstRow));
            for (int row = firstRow; row < firstRow + part.height().intValue(); row++) {
                long cells = words[row] >>> column;
                do {
                    out.put((cells & 1) == 1 ? '*' : '.');
                    cells >>>= 1;
                } while (cells != 0);
                out.put('\n');
            }
        });
    }
}
