package org.lifeform.search.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import org.lifeform.LifeException;
import org.lifeform.pattern.Point;
import org.lifeform.rule.internal.Orientation;
import org.lifeform.text.SafeText;

/**
 * A rectangle whose top left is (0, 0), and the mirrors and turns about its middle that a pattern in it must keep.
 *
 * @param wording the symmetry in words, or "" for none
 */
public record SymmetricBox(int width, int height, List<Orientation> symmetries, String wording) {
    private static final Orientation LEFT_RIGHT = new Orientation(true, false, false);
    private static final Orientation TOP_BOTTOM = new Orientation(false, true, false);
    private static final Orientation HALF_TURN = new Orientation(true, true, false);
    private static final Orientation QUARTER_TURN = new Orientation(true, false, true);
    private static final Orientation DIAGONAL = new Orientation(false, false, true);
    private static final Orientation OTHER_DIAGONAL = new Orientation(true, true, true);
    private static final String NAMES = "left-right, top-bottom, C1, C2, C4, D2_+, D2_x, D4_+, D4_x or D8";

    /**
     * Makes the search box for a named symmetry and a pattern that moves by (dx, dy). A name may end with a number that
     * puts the centre of symmetry on a cell (1), on an edge between cells (2) or on a corner (4). The box is made
     * smaller if it must be square, or if its sides must be odd or even to put the centre there.
     */
    public static SymmetricBox of(String name, int width, int height, int dx, int dy) {
        Matcher parts = java.util.regex.Pattern.compile("(?i)(left-right|top-bottom|C[124]|D8|D[24]_[+x])_?([124]?)")
                .matcher(name);
        if (!parts.matches()) {
            throw new LifeException("there is no symmetry named " + SafeText.quote(name) + ": give " + NAMES);
        }
        String family = parts.group(1).toLowerCase(Locale.ROOT);
        family = family.equals("d2_+") ? (dx == 0 ? "left-right" : "top-bottom") : family;
        SymmetricBox plain = new SymmetricBox(width, height, List.of(), "");
        SymmetricBox box = switch (family) {
            case "left-right" -> plain.with("mirrored left to right", LEFT_RIGHT);
            case "top-bottom" -> plain.with("mirrored top to bottom", TOP_BOTTOM);
            case "c2" -> plain.with("the same after a half turn", HALF_TURN);
            case "c4" -> plain.with("the same after a quarter turn", QUARTER_TURN);
            case "d2_x" -> plain.with("mirrored in a diagonal", (long) dx * dy < 0 ? OTHER_DIAGONAL : DIAGONAL);
            case "d4_+" -> plain.with("mirrored both ways", LEFT_RIGHT, TOP_BOTTOM);
            case "d4_x" -> plain.with("mirrored in both diagonals", DIAGONAL, OTHER_DIAGONAL);
            case "d8" -> plain.with("the same however it is turned or flipped", LEFT_RIGHT, DIAGONAL);
            default -> plain;
        };
        if (box.symmetries.stream().anyMatch(each -> each.column(dx, dy) != dx || each.row(dx, dy) != dy)) {
            throw new LifeException("a spaceship that moves by " + dx + "," + dy + " cannot be " + box.wording);
        }
        return box.shrunk(parts.group(2));
    }

    private SymmetricBox with(String inWords, Orientation... kept) {
        return new SymmetricBox(width, height, List.of(kept), inWords);
    }

    private SymmetricBox shrunk(String middle) {
        boolean isSquare = symmetries.stream().anyMatch(Orientation::swaps);
        int columns = isSquare ? Math.min(width, height) : width;
        int rows = isSquare ? columns : height;
        boolean hasColumnAxis = symmetries.stream().anyMatch(Orientation::mirrorsX);
        boolean hasRowAxis = symmetries.stream().anyMatch(each -> each.mirrorsY() || (isSquare && hasColumnAxis));
        if (middle.equals("2") && hasColumnAxis && hasRowAxis) {
            if (isSquare) {
                throw new LifeException("a pattern that is " + wording + " cannot have its middle on an edge");
            }
            rows -= (columns + rows + 1) % 2;
        } else if (!middle.isEmpty()) {
            int parity = middle.equals("1") ? 1 : 0;
            columns -= hasColumnAxis ? (columns + parity) % 2 : 0;
            rows -= hasRowAxis ? (rows + parity) % 2 : 0;
        }
        return new SymmetricBox(columns, rows, symmetries, wording);
    }

    /** Returns a cell and all those that the symmetry makes equal to it. The cell may lie outside the box. */
    List<Point> orbit(Point cell) {
        List<Point> orbit = new ArrayList<>(List.of(cell));
        for (int i = 0; i < orbit.size(); i++) {
            // Doubled coordinates put the middle of the box at (0, 0), even if it lies between cells.
            long x = 2 * orbit.get(i).x() - (width - 1);
            long y = 2 * orbit.get(i).y() - (height - 1);
            for (Orientation each : symmetries) {
                Point image = new Point((each.column(x, y) + width - 1) / 2, (each.row(x, y) + height - 1) / 2);
                if (!orbit.contains(image)) {
                    orbit.add(image);
                }
            }
        }
        return orbit;
    }
}
