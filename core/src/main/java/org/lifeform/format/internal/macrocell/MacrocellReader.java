package org.lifeform.format.internal.macrocell;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.internal.Notes;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;

/** Reads Golly's macrocell format, a line for each node of a quadtree, into a tree without expanding it. */
public final class MacrocellReader {
    /** How many bytes to buffer before reading a node, which is more than the longest line that defines one. */
    private static final int NODE_BYTES = 256;

    private static final String NODE = "a node: its level and four numbers, or 8 by 8 cells in . * and $";

    private final TextSource source;
    private final ParsedFile parsed;
    private final int[] numbers = new int[5];
    private boolean hasTimeline;

    public MacrocellReader(TextSource source, ParsedFile parsed) {
        this.source = source;
        this.parsed = parsed;
    }

    public void read(List<ParsedFile.Line> header) throws IOException {
        header.forEach(this::readHashLine);
        if (!source.peekLine(4).equals("[M2]")) {
            throw source.expected("[M2], which starts a macrocell file");
        }
        parsed.readLine();
        skipToNode();
        MacrocellNodes nodes = new MacrocellNodes(parsed.rule().planes());
        while (source.peek() != TextSource.END) {
            readNode(nodes);
        }
        source.blame(TextSource.WHOLE_FILE);
        parsed.cells = nodes.root();
        parsed.origin = ParsedFile.Origin.MIDDLE;
        // In Golly's coordinates, the centre of a macrocell file's root node is at y = 1 and not at y = 0.
        parsed.y = BigInteger.ONE;
        if (!hasTimeline && !nodes.allUsed()) {
            throw new LifeException("it is cut short: its last node leaves others unused");
        }
        parsed.format = Format.MACROCELL;
    }

    private void skipToNode() throws IOException {
        for (source.skipSpace(); source.peek() == '#'; source.skipSpace()) {
            readHashLine(parsed.readLine());
        }
    }

    private void readHashLine(ParsedFile.Line line) {
        String rest = Notes.afterTag(line.text()).strip();
        char tag = Notes.tag(line.text());
        if (tag == 'R' || tag == 'r') {
            parsed.nameRule(line.number(), rest);
        } else if (tag == 'G') {
            parsed.generation = parsed.bigNumber(line, rest.replace(",", ""), "a generation", false);
        } else if (line.text().startsWith("#FRAME")) {
            hasTimeline = true;
            parsed.noteLoss("its timeline");
        } else {
            parsed.addHashLine(line);
        }
    }

    private void readNode(MacrocellNodes nodes) throws IOException {
        source.fill(NODE_BYTES);
        int end = Math.min(source.limit, source.position + NODE_BYTES - 1);
        if (TextSource.isDigit(source.peek())) {
            readNumbers(end);
            add(nodes);
        } else {
            nodes.addBitmap(readBitmap(end));
        }

        source.skipBlanks();
        if (!TextSource.endsLine(source.peek())) {
            throw source.expected("the end of the node");
        }
        skipToNode();
    }

    private void readNumbers(int end) throws IOException {
        byte[] text = source.buffer;
        int at = source.position;
        for (int i = 0; i < numbers.length; i++) {
            while (at < end && (text[at] == ' ' || text[at] == '\t')) {
                at++;
            }
            int start = at;
            int value = 0;
            for (int digit; at < end && (digit = text[at] - '0') >= 0 && digit <= 9; at++) {
                value = 10 * value + digit;
            }
            if (at == start || at - start > 9) {
                throw source.expected(NODE);
            }
            numbers[i] = value;
        }
        source.position = at;
    }

    private void add(MacrocellNodes nodes) {
        int level = numbers[0];
        if (level < 1 || level > Limits.TREE_LEVELS) {
            throw new LifeException(
                    "level " + level + " is outside the tree depth limit of 1 to " + Limits.TREE_LEVELS + " levels");
        }
        if (level == 1) {
            parsed.checkState(Math.max(Math.max(numbers[1], numbers[2]), Math.max(numbers[3], numbers[4])));
        }
        nodes.add(level, numbers[1], numbers[2], numbers[3], numbers[4]);
    }

    /** Reads 8 by 8 cells into a long: the lowest byte is the top row, and its lowest bit is the leftmost cell. */
    private long readBitmap(int end) throws IOException {
        byte[] text = source.buffer;
        long bitmap = 0;
        int x = 0;
        int y = 0;
        int at = source.position;
        for (; at < end; at++) {
            int c = text[at];
            if (c == '$') {
                x = 0;
                y++;
            } else if ((c | 4) == '.' && (x | y) < 8) {
                // The characters * and . differ only in the bit of value 4, so that bit gives the cell without a
                // branch.
                bitmap |= (long) (~c >> 2 & 1) << (8 * y + x++);
            } else {
                break;
            }
        }
        if (at == source.position || (at < end && text[at] > ' ')) {
            throw source.expected(NODE);
        }
        source.position = at;
        return bitmap;
    }
}
