package org.lifeform.format.internal.apgcode;

import java.io.IOException;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.format.internal.Detection;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;

/** Reads an apgcode such as {@code xq4_153}: strips five rows high, with a character for each column. */
public final class ApgcodeReader {
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
    private static final int STRIP = 5;

    private ApgcodeReader() {}

    /** Also true of the labels that hold no cells, so that they are refused for that reason. */
    public static boolean isCode(String text) {
        int underscore = text.indexOf('_');
        String prefix = underscore < 0 ? text : text.substring(0, underscore);
        if (prefix.length() > 2 && Detection.consistsOf(prefix.substring(2), "0123456789")) {
            return underscore > 0 && " xs xp xq yl ".contains(" " + prefix.substring(0, 2) + " ");
        }
        return text.equals("PATHOLOGICAL")
                || prefix.equals("ov")
                || prefix.equals("zz")
                || (" methuselah messless megasized ".contains(" " + prefix + " ")
                        && underscore + 1 < text.length()
                        && TextSource.isDigit(text.charAt(underscore + 1))
                        && (text.endsWith("k") || text.endsWith("h")));
    }

    public static void read(TextSource source, ParsedFile draft, List<ParsedFile.Line> header) throws IOException {
        for (ParsedFile.Line line : header) {
            draft.notes.addHashLine(line.text());
        }
        String code = draft.readLine().text().strip();
        long line = source.line();
        source.skipSpace();
        if (source.peek() != TextSource.END) {
            throw source.expected("nothing after the apgcode");
        }
        source.blame(line == 1 ? TextSource.WHOLE_FILE : line);
        if (!code.startsWith("x")) {
            throw new LifeException(
                    SafeText.quote(code) + " is a label that holds no cells; only xs, xp and xq codes do");
        }
        int underscore = code.indexOf('_');
        decode(code, underscore + 1, draft);
        String population = draft.cells.count(StateSet.OCCUPIED).toString();
        if (code.startsWith("xs") && !code.substring(2, underscore).equals(population)) {
            draft.warn(SafeText.quote(code) + " holds " + population + " cells, which is not what its prefix says");
        }
        draft.notes.addHashLine("#N " + code);
    }

    private static void decode(String code, int start, ParsedFile draft) {
        SparseCells.Builder cells = new SparseCells.Builder(1);
        long x = 0;
        long top = 0;
        int at = start;
        do {
            int value = digit(code, at++);
            switch (DIGITS.charAt(value)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += 4 + digit(code, at++);
                case 'z' -> {
                    x = 0;
                    top += STRIP;
                }
                default -> {
                    for (int row = 0; row < STRIP; row++) {
                        if ((value >> row & 1) == 1) {
                            cells.set(x, top + row, 1);
                            draft.width = Math.max(draft.width, x + 1);
                            draft.height = Math.max(draft.height, top + row + 1);
                        }
                    }
                    x++;
                }
            }
        } while (at < code.length());
        draft.cells = cells.build();
    }

    private static int digit(String code, int at) {
        int value = at < code.length() ? DIGITS.indexOf(code.charAt(at)) : -1;
        if (value < 0) {
            throw new LifeException(
                    code.startsWith("_", at)
                            ? SafeText.quote(code) + " has several layers of states, which is not supported"
                            : "expected a digit or a small letter as character " + (at + 1) + " of "
                                    + SafeText.quote(code));
        }
        return value;
    }
}
