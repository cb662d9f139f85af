package org.lifeform.format;

import java.util.Locale;
import java.util.regex.Matcher;
import org.lifeform.LifeException;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.text.SafeText;

/** Golly's notation for a board, such as the {@code T30,20} in {@code B3/S23:T30,20} for a wrapped one. */
public final class BoardNotation {
    private static final String SIDE = "([0-9]+)(\\*?)([+-][0-9]{1,18})?(\\*?)";

    private BoardNotation() {}

    /** Reads a board from the text after a rule's colon, such as {@code T30,20}. */
    public static Board parse(String suffix) {
        Matcher parts = java.util.regex.Pattern.compile("([PTKCS])" + SIDE + "(?:," + SIDE + ")?")
                .matcher(suffix.replace(" ", "").toUpperCase(Locale.ROOT));
        String board = "the board " + SafeText.quote(":" + suffix);
        boolean fits = parts.matches();
        boolean widthStarred = fits && !(parts.group(3) + parts.group(5)).isEmpty();
        long stars = suffix.chars().filter(c -> c == '*').count();
        if (!fits || stars > (parts.group(1).equals("K") ? 1 : 0)) {
            throw new LifeException(
                    "cannot read " + board + ": write it like :P30,20 (dead edges), :T30,20 or :T30+5,20 (wrapped),"
                            + " :K30*,20 (Klein bottle), :C30,20 (cross-surface) or :S30 (sphere)");
        }
        long width = side(board, parts.group(2));
        long height = parts.group(6) == null ? width : side(board, parts.group(6));
        long dx = parts.group(4) == null ? 0 : Long.parseLong(parts.group(4));
        long dy = parts.group(8) == null ? 0 : Long.parseLong(parts.group(8));
        Edges edges = switch (parts.group(1)) {
            case "P" -> Edges.DEAD;
            case "T" -> Edges.WRAP;
            case "K" -> widthStarred ? Edges.KLEIN : Edges.KLEIN_SIDES;
            case "C" -> Edges.CROSS;
            default -> Edges.SPHERE;
        };

        // On a Klein bottle Golly treats any shift as 1, and ignores it if the mirrored edge has an odd length.
        return Board.ofAnyExtent(width, height, edges)
                .shifted(
                        edges == Edges.KLEIN ? Math.abs(Long.signum(dx)) & ~width : dx,
                        edges == Edges.KLEIN_SIDES ? Math.abs(Long.signum(dy)) & ~height : dy);
    }

    private static long side(String board, String digits) {
        if (digits.length() > 18) {
            throw new LifeException(board + " is past the board size limit");
        }
        return Long.parseLong(digits);
    }

    /** Returns a board as a suffix for a rule, such as {@code :T30,20}, or "" for the unbounded plane. */
    public static String spell(Board board) {
        String width = board.width() + (board.edges() == Edges.KLEIN ? "*" : "") + shift(board.shiftX());
        String height = board.height() + (board.edges() == Edges.KLEIN_SIDES ? "*" : "") + shift(board.shiftY());
        return switch (board.edges()) {
            case DEAD -> board.isPlane() ? "" : ":P" + width + "," + height;
            case WRAP -> ":T" + width + "," + height;
            case KLEIN, KLEIN_SIDES -> ":K" + width + "," + height;
            case CROSS -> ":C" + width + "," + height;
            case SPHERE -> ":S" + width;
        };
    }

    private static String shift(int cells) {
        return cells == 0 ? "" : "+" + cells;
    }
}
