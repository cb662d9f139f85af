package org.lifeform.format.internal.life;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.internal.Notes;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.picture.PictureReader;
import org.lifeform.format.internal.text.NumberScanner;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.SparseCells;

/** Reads Life 1.05, whose cells are pictures placed by {@code #P x y}, and Life 1.06, which lists x and y. */
public final class LifeReader {
    private static final String PAIR = "a cell's x and y, as whole numbers";

    private final TextSource source;
    private final ParsedFile parsed;
    private final boolean listed;
    private final SparseCells.Builder cells = new SparseCells.Builder(1);
    private long x;
    private long y;

    /** Creates a reader for Life 1.06 if {@code listed} is true, and otherwise for Life 1.05. */
    public LifeReader(TextSource source, ParsedFile parsed, boolean listed) {
        this.source = source;
        this.parsed = parsed;
        this.listed = listed;
    }

    /** Tells whether a picture has a {@code #P} line above it, which makes it Life 1.05 even with no header. */
    public static boolean hasBlocks(List<ParsedFile.Line> header, String firstRow) {
        return ParsedFile.consistsOf(firstRow.strip(), ".*Oo")
                && header.stream().anyMatch(line -> Notes.tag(line.text().strip()) == 'P');
    }

    public void read(List<ParsedFile.Line> header) throws IOException {
        header.forEach(this::readHashLine);
        NumberScanner numbers = new NumberScanner(source);
        for (source.skipSpace(); source.peek() != TextSource.END; source.skipSpace()) {
            if (source.peek() == '#') {
                // A file may have any number of #P lines, so they do not count towards the limit on comments.
                boolean block = Notes.tag(source.peekLine(4)) == 'P';
                readHashLine(block ? new ParsedFile.Line(source.line(), source.readLine()) : parsed.readLine());
            } else if (!listed) {
                PictureReader.readDots(source, cells, x, y++);
            } else if (numbers.hasMore()) {
                long column = numbers.next(PAIR);
                if (!numbers.hasMore()) {
                    throw new LifeException("half a pair: expected a y after the x " + column);
                }
                cells.set(column, numbers.next(PAIR), 1);
                if (numbers.hasMore()) {
                    throw source.expected("one cell a line");
                }
            }
        }
        parsed.cells = cells.build();
        parsed.origin = ParsedFile.Origin.MIDDLE;
        parsed.format = listed ? Format.LIFE_106 : Format.LIFE_105;
    }

    private void readHashLine(ParsedFile.Line line) {
        String rest = Notes.afterTag(line.text());
        switch (Notes.tag(line.text())) {
            case 'P' -> readPosition(line, ParsedFile.words(rest));
            case 'R', 'r' -> parsed.nameRule(line.number(), rest);
            case 'D' -> parsed.notes.addLabelled(rest);
            case 'N' -> {
                // A bare #N means normal Life, which is the default.
                if (!rest.isBlank()) {
                    parsed.addHashLine(line);
                }
            }
            default -> parsed.addHashLine(line);
        }
    }

    private void readPosition(ParsedFile.Line line, List<String> words) {
        if (listed || words.size() == 1 || words.size() > 2) {
            throw source.errorAt(line.number(), listed ? "Life 1.06 has no #P lines" : "expected x and y after #P");
        }
        x = words.isEmpty() ? 0 : coordinate(line, words.get(0));
        y = words.isEmpty() ? 0 : coordinate(line, words.get(1));
    }

    private long coordinate(ParsedFile.Line line, String text) {
        BigInteger value = parsed.bigNumber(line, text, "x and y after #P", true);
        if (value.bitLength() > 61) {
            source.blame(line.number());
            throw Region.outOfReach();
        }
        return value.longValue();
    }
}
