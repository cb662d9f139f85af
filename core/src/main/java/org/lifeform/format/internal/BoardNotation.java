package org.lifeform.format.internal;

import java.util.Locale;
import org.lifeform.LifeException;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;

/** Golly's notation for a board, which follows a rule and a colon: {@code P30,20} or {@code T30,20}. */
public final class BoardNotation {
    private BoardNotation() {}

    /** Reads what follows the colon. */
    public static Board parse(String suffix) {
        String text = suffix.replace(" ", "").toUpperCase(Locale.ROOT);
        char kind = text.isEmpty() ? ' ' : text.charAt(0);
        switch (kind) {
            case 'K' -> throw unsupported(suffix, "a Klein bottle");
            case 'C' -> throw unsupported(suffix, "a cross-surface");
            case 'S' -> throw unsupported(suffix, "a sphere");
            case 'P', 'T' -> {}
            default -> throw mistake(suffix);
        }
        int comma = text.indexOf(',');
        long width = side(suffix, text.substring(1, comma < 0 ? text.length() : comma), kind);
        long height = comma < 0 ? width : side(suffix, text.substring(comma + 1), kind);
        if (width == 0 && height == 0) {
            return Board.PLANE;
        }
        if (width == 0 || height == 0) {
            throw unsupported(suffix, "a half-infinite grid (unbounded in one direction only)");
        }
        return Board.of(width, height, kind == 'T' ? Edges.WRAP : Edges.DEAD);
    }

    private static long side(String suffix, String text, char kind) {
        int sign = Math.max(text.indexOf('+'), text.indexOf('-'));
        String digits = sign < 0 ? text : text.substring(0, sign);
        if (!ParsedFile.isInteger(digits)
                || (sign >= 0 && (kind != 'T' || !ParsedFile.isInteger(text.substring(sign))))) {
            throw mistake(suffix);
        }
        if (sign >= 0 && !text.substring(sign + 1).replace("0", "").isEmpty()) {
            throw unsupported(suffix, "a shifted torus");
        }
        if (digits.length() > 18) {
            throw new LifeException("the board " + SafeText.quote(":" + suffix) + " is past the board size limit");
        }
        return Long.parseLong(digits);
    }

    /** The suffix with its colon, or "" for the plane. */
    static String spell(Board board) {
        String kind = switch (board.edges()) {
            case DEAD -> ":P";
            case WRAP -> ":T";
        };
        return board.isBounded() ? kind + board.width() + "," + board.height() : "";
    }

    private static LifeException mistake(String suffix) {
        return new LifeException("cannot read the board " + SafeText.quote(":" + suffix)
                + ": write :P30,20 for dead edges or :T30,20 for wrapped ones");
    }

    private static LifeException unsupported(String suffix, String kind) {
        return new LifeException("the board " + SafeText.quote(":" + suffix) + " is " + kind
                + ", which is not supported: a board has dead edges (:P) or wrapped ones (:T)");
    }
}
