package org.lifeform.format.internal.plaintext;

import java.io.IOException;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.internal.SparseCells;

/** Reads plaintext: {@code !} comments and a picture, in which an empty line is a dead row. */
public final class PlaintextReader {
    private static final String RULE_LABEL = "Rule:";

    private PlaintextReader() {}

    public static void read(TextSource source, ParsedFile parsed, List<ParsedFile.Line> header) throws IOException {
        for (ParsedFile.Line line : header) {
            parsed.notes.addHashLine(line.text());
        }
        SparseCells.Builder cells = new SparseCells.Builder(1);
        int margin = -1;
        long y = 0;
        int indent = source.indent();
        while (source.peek() != TextSource.END) {
            if (source.peek() == '!') {
                readComment(parsed.readLine().text().substring(1), parsed);
            } else if (source.peek() == '#') {
                parsed.notes.addHashLine(parsed.readLine().text());
            } else if (TextSource.endsLine(source.peek())) {
                y++;
            } else {
                if (margin >= 0 && indent != margin) {
                    throw new LifeException("this row is indented differently from those above, and its spaces could be"
                            + " dead cells: write each dead cell as a dot");
                }
                margin = indent;
                parsed.width = Math.max(parsed.width, PictureRows.read(source, cells, 0, y++));
                parsed.height = y;
            }
            source.skipLineEnd();
            indent = source.skipBlanks();
        }
        parsed.cells = cells.build();
    }

    private static void readComment(String text, ParsedFile parsed) {
        parsed.notes.addLabelled(text);
        String label = text.strip();
        if (label.regionMatches(true, 0, RULE_LABEL, 0, RULE_LABEL.length())) {
            parsed.doubtRule(label.substring(RULE_LABEL.length()).strip());
        }
    }
}
