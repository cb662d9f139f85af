package org.lifeform.format.internal.mcell;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;

/** Reads the files of MCell, whose cells are run-length encoded on {@code #L} lines. */
public final class McellReader {
    private static final int LETTERS = 24;

    /** The MCell rule families whose notation Lifeform shares. Other families give the same text another meaning. */
    private static final Set<String> GAMES = Set.of("life", "generations", "larger than life", "special rules");

    /** MCell's rule tables for Life and LifeHistory, which are the only two that Golly recognises. */
    private static final String LIFE = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";

    private static final String HISTORY = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
    private static final Map<Integer, Integer> HISTORY_STATES = Map.of(3, 5, 5, 3, 8, 4);

    private final TextSource source;
    private final ParsedFile parsed;
    private final SparseCells.Builder cells = new SparseCells.Builder(1);
    private Map<Integer, Integer> renumbered = Map.of();
    private boolean isGollyRule;
    private ParsedFile.Line gameLine = new ParsedFile.Line(1, "Life");

    /** The first {@code #GOLLY} or {@code #RULE} line, which names the rule. Later ones are ignored. */
    private ParsedFile.@Nullable Line ruleLine;

    private Board board = Board.PLANE;
    private boolean wraps;
    private boolean hasCells;
    private long x;
    private long y;

    public McellReader(TextSource source, ParsedFile parsed) {
        this.source = source;
        this.parsed = parsed;
    }

    public void read(List<ParsedFile.Line> header) throws IOException {
        header.forEach(this::readSetting);
        for (; source.peek() != TextSource.END; source.skipSpace()) {
            if (source.peek() != '#') {
                throw source.expected("a line of MCell, which starts with #");
            }
            if (source.peekLine(3).strip().equals("#L")) {
                readCells(source.readLine());
            } else {
                readSetting(parsed.readLine());
            }
        }
        if (!hasCells) {
            throw source.errorAt(TextSource.WHOLE_FILE, "it is cut short: it has no #L line of cells");
        }
        parsed.cells = cells.build();
        parsed.origin = ParsedFile.Origin.MIDDLE;
        if (board.isBounded() && parsed.board.isPlane()) {
            Bounds box = parsed.cells.bounds(StateSet.OCCUPIED).orElse(Bounds.of(0, 0, 0, 0));
            parsed.board = board.withEdges(wraps ? Edges.WRAP : Edges.DEAD);
            parsed.x = centred(board.width(), box.width());
            parsed.y = centred(board.height(), box.height());
        }
    }

    private static BigInteger centred(int side, BigInteger extent) {
        return BigInteger.valueOf(Math.floorDiv(side + 1L - extent.longValue(), 2) - side / 2);
    }

    private void readSetting(ParsedFile.Line line) {
        String[] parts = (line.text().strip() + " ").split("\\s", 2);
        String value = parts[1].strip();
        switch (parts[0]) {
            case "#GAME", "#GOLLY", "#RULE" -> {
                if (hasCells) {
                    throw source.errorAt(line.number(), "the game and the rule must come before the cells");
                } else if (parts[0].equals("#GAME")) {
                    gameLine = new ParsedFile.Line(line.number(), value);
                } else if (ruleLine == null) {
                    ruleLine = new ParsedFile.Line(line.number(), value);
                    isGollyRule = parts[0].equals("#GOLLY");
                }
            }
            case "#BOARD" -> {
                Numbers.Size size = Numbers.size(value);
                board = Board.withDeadEdges(size.width(), size.height());
            }
            case "#WRAP" -> wraps = !value.equals("0");
            case "#D" -> parsed.notes.addComment(value);
            case "#SPEED", "#CCOLORS", "#COLORING", "#PALETTE" -> {}
            default -> parsed.addHashLine(line);
        }
    }

    /** Works out the rule from the #GAME and #RULE lines. Only Life and Wireworld need no #RULE line. */
    private void nameRule() {
        String game = gameLine.text().toLowerCase(Locale.ROOT);
        ParsedFile.Line line = ruleLine == null ? gameLine : ruleLine;
        String rule = line.text();
        boolean isHistory = rule.startsWith(HISTORY);
        boolean isKnown = ruleLine == null
                ? game.equals("life") || game.equals("wireworld")
                : isGollyRule || (game.equals("rules table") ? isHistory || rule.equals(LIFE) : GAMES.contains(game));
        if (!isKnown) {
            throw source.errorAt(
                    line.number(),
                    "this rule of MCell's game " + SafeText.quote(game)
                            + " is not supported: name the same rule in a line #GOLLY above it");
        }
        renumbered = rule.startsWith(HISTORY + ",") ? HISTORY_STATES : Map.of();
        parsed.nameRule(line.number(), isHistory ? "LifeHistory" : rule.equals(LIFE) ? "B3/S23" : rule);
    }

    /** Reads a #L line of cells. As in Golly, a trailing run length is ignored, and an unknown state becomes 1. */
    private void readCells(String line) {
        if (!hasCells) {
            nameRule();
        }
        hasCells = true;
        cells.widenTo(parsed.rule().planes());
        long count = 0;
        int prefix = 0;
        for (int at = "#L".length(); at < line.length(); at++) {
            char c = line.charAt(at);
            if (TextSource.isDigit(c) && count < Integer.MAX_VALUE) {
                count = 10 * count + c - '0';
            } else if (c >= 'a'
                    && c <= 'j'
                    && line.substring(at + 1, Math.min(at + 2, line.length())).matches("[A-X]")) {
                prefix = c - 'a' + 1;
            } else if (c == '$' || c == '.' || (c >= 'A' && c < 'A' + LETTERS)) {
                add(c, prefix, Math.max(1, count));
                count = 0;
                prefix = 0;
            } else if (!Character.isSpaceChar(c) && c != '\t') {
                throw new LifeException(
                        "expected MCell's cells: counts, ., A to X and $, found " + SafeText.quote(line.substring(at)));
            }
        }
    }

    private void add(char symbol, int prefix, long count) {
        if (symbol == '$') {
            x = 0;
            y += count;
            return;
        }
        int written = symbol == '.' ? 0 : prefix * LETTERS + symbol - 'A' + 1;
        int state = renumbered.getOrDefault(written, written);
        cells.addRun(x, y, count, state < parsed.rule().stateCount() ? state : 1);
        x += count;
    }
}
