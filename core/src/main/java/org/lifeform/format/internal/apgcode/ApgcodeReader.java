package org.lifeform.format.internal.apgcode;

import java.io.IOException;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.text.SafeText;

/** Reads an apgcode such as {@code xq4_153}, in which each character stands for a column of five cells. */
public final class ApgcodeReader {
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";
    private static final int STRIP = 5;

    private ApgcodeReader() {}

    /** Tells whether text is an apgcode. Labels such as zz_LINEAR are accepted so that they get a specific error. */
    public static boolean isCode(String text) {
        return text.matches(
                "(?s)(x[spq]|yl)\\d+_.*|(ov|zz)(_.*)?|PATHOLOGICAL|(methuselah|messless|megasized)_\\d.*[kh]");
    }

    public static void read(TextSource source, ParsedFile parsed, List<ParsedFile.Line> header) throws IOException {
        header.forEach(comment -> parsed.notes.addHashLine(comment.text()));
        String code = parsed.readLine().text().strip();
        if (!isCode(code)) {
            throw new LifeException("expected an apgcode such as xq4_153, found " + SafeText.quote(code));
        }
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
        decode(code, underscore + 1, parsed);
        String population = parsed.cells.count(StateSet.OCCUPIED).toString();
        if (code.startsWith("xs") && !code.substring(2, underscore).equals(population)) {
            throw new LifeException(SafeText.quote(code) + " holds " + population
                    + " cells, which is not what its prefix says: it is mistyped or cut short");
        }
        parsed.notes.addHashLine("#N " + code);
    }

    private static void decode(String code, int start, ParsedFile parsed) {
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
                            parsed.width = Math.max(parsed.width, x + 1);
                            parsed.height = Math.max(parsed.height, top + row + 1);
                        }
                    }
                    x++;
                }
            }
        } while (at < code.length());
        parsed.cells = cells.build();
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
