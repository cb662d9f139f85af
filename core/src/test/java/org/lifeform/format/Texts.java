package org.lifeform.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assertions;
import org.lifeform.LifeException;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;

/** Patterns to and from text, for the tests of this package. Every source is called "in". */
final class Texts {
    private Texts() {}

    record Read(Pattern pattern, List<String> warnings) {}

    record Written(String text, List<String> warnings) {}

    private record Cell(BigInteger x, BigInteger y, int state) {}

    static Read readWithWarnings(byte[] file) {
        List<String> warnings = new ArrayList<>();
        return new Read(Patterns.read(new ByteArrayInputStream(file), "in", warnings::add), warnings);
    }

    static Read readWithWarnings(String text) {
        return readWithWarnings(text.getBytes(UTF_8));
    }

    /** Reads a file that must give no warning. */
    static Pattern read(byte[] file) {
        Read read = readWithWarnings(file);
        assertThat(read.warnings()).isEmpty();
        return read.pattern();
    }

    static Pattern read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static Pattern read(String text, InputFormat reading) {
        return new PatternLoader(Assertions::fail)
                .from(reading)
                .read(new ByteArrayInputStream(text.getBytes(UTF_8)), "in");
    }

    static String refusal(byte[] file) {
        return assertThrows(LifeException.class, () -> readWithWarnings(file)).getMessage();
    }

    static String refusal(String text) {
        return refusal(text.getBytes(UTF_8));
    }

    static Written write(Pattern pattern, Format format) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> warnings = new ArrayList<>();
        Patterns.write(pattern, out, format, warnings::add);
        return new Written(out.toString(UTF_8), warnings);
    }

    /** The cells that are not 0 in reading order, as "x,y" or for a state above 1 "x,y=state". */
    static String cells(Pattern pattern) {
        List<Cell> cells = new ArrayList<>();
        pattern.cells().cells().forEachBlock((left, top, words) -> {
            for (int row = 0; row < Block.SIDE; row++) {
                for (long rest = Block.occupied(words, row); rest != 0; rest &= rest - 1) {
                    int column = Long.numberOfTrailingZeros(rest);
                    cells.add(new Cell(
                            pattern.cells().x().add(BigInteger.valueOf(left + column)),
                            pattern.cells().y().add(BigInteger.valueOf(top + row)),
                            Block.stateAt(words, column, row)));
                }
            }
        });
        return cells.stream()
                .sorted(Comparator.comparing(Cell::y).thenComparing(Cell::x))
                .map(cell -> cell.x + "," + cell.y + (cell.state == 1 ? "" : "=" + cell.state))
                .collect(Collectors.joining(" "));
    }

    /** The same, counted from the corner of the live cells' bounds. */
    static String shape(Pattern pattern) {
        return pattern.bounds()
                .map(box -> cells(pattern.withBoard(Board.PLANE)
                        .moved(box.x().negate(), box.y().negate())))
                .orElse("");
    }
}
