package org.lifeform.soup;

import java.nio.ByteBuffer;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/** A way to lay out 256 random bits as a soup. The names and layouts are those of the soup searcher apgluxe. */
public final class Symmetry {
    /**
     * The names of the symmetries. Up to three letters i may go in front, and each doubles the soup's width and height.
     */
    public static final List<String> NAMES = List.of(
            "C1",
            "C2_1",
            "C2_2",
            "C2_4",
            "C4_1",
            "C4_4",
            "D2_+1",
            "D2_+2",
            "D2_x",
            "D4_+1",
            "D4_+2",
            "D4_+4",
            "D4_x1",
            "D4_x4",
            "D8_1",
            "D8_4",
            "D2_+1_gO1s0",
            "D2_+1_gO1s1",
            "D2_+1_gO1s2",
            "8x32",
            "4x64",
            "2x128",
            "1x256");

    /** The symmetry reported for soups that the user supplies as patterns. As in apgsearch, its name is stdin. */
    public static final Symmetry GIVEN = new Symmetry();

    private static final int MOST_INFLATIONS = 3;
    private static final int LAST = 15;

    private final String name;
    private final String base;
    private final int scale;
    private final int width;

    /** @hidden Receives the live cells of a soup. A cell may be given more than once. */
    public interface Canvas {
        void set(int x, int y);
    }

    private Symmetry() {
        name = "stdin";
        base = name;
        scale = 1;
        width = 0;
    }

    /** Looks a symmetry up by its name, such as {@code C1} or {@code iD8_4}. */
    public Symmetry(String name) {
        this.name = name;
        this.base = name.replaceFirst("^i+", "");
        if (!NAMES.contains(base)) {
            throw new LifeException("there is no symmetry named " + SafeText.quote(name) + "."
                    + Suggestions.didYouMean(base, NAMES) + " There are " + Figures.series(NAMES, "and")
                    + ", each of which may have an i in front.");
        }
        if (name.length() - base.length() > MOST_INFLATIONS) {
            throw new LifeException(SafeText.quote(name) + " is past the limit of " + MOST_INFLATIONS + " inflations");
        }
        this.scale = 1 << (name.length() - base.length());
        this.width = Character.isDigit(base.charAt(0)) ? Integer.parseInt(base.substring(2)) : LAST + 1;
    }

    /** Draws a hash as a soup. As in apgluxe, {@code C2_2} is transposed unless the root starts with {@code l_}. */
    void draw(byte[] hash, boolean earlyRoot, Canvas canvas) {
        Canvas square = images(earlyRoot, scale == 1 ? canvas : inflated(canvas));
        ByteBuffer words = ByteBuffer.wrap(hash);
        for (int first = 0; words.hasRemaining(); first += Long.SIZE) {
            for (long rest = words.getLong(); rest != 0; rest &= rest - 1) {
                int bit = first + Long.SIZE - 1 - Long.numberOfTrailingZeros(rest);
                square.set(~bit & width - 1, bit >> Integer.numberOfTrailingZeros(width));
            }
        }
    }

    private Canvas inflated(Canvas canvas) {
        return (x, y) -> {
            for (int cell = 0; cell < scale * scale; cell++) {
                canvas.set(scale * x + cell % scale, scale * y + cell / scale);
            }
        };
    }

    /** Returns a canvas that draws each cell of the random square together with its mirror images and rotations. */
    private Canvas images(boolean earlyRoot, Canvas canvas) {
        int last = base.charAt(base.length() - 1) - '0';
        int across = last == 1 ? 2 * LAST : 2 * LAST + 1;
        int down = last == 4 ? -1 : 0;
        Canvas turned = both(canvas, (x, y) -> canvas.set(across - x, down - y));
        Canvas mirrored = (x, y) -> turned.set(x, down - y);
        return switch (base) {
            case "C2_1", "C2_4" -> turned;
            case "C2_2" -> earlyRoot ? turned : transposed(turned);
            case "C4_1", "C4_4" -> both(turned, transposed(mirrored));
            case "D4_+1", "D4_+2", "D4_+4" -> both(turned, mirrored);
            case "D4_x1", "D4_x4" -> both(folded(-1, turned), folded(1, mirrored));
            case "D8_1", "D8_4" -> folded(-1, both(turned, mirrored));
            case "D2_x" -> folded(-1, canvas);
            case "D2_+1", "D2_+2" -> both(canvas, (x, y) -> canvas.set(x, 1 - last - y));
            case "D2_+1_gO1s0", "D2_+1_gO1s1", "D2_+1_gO1s2" -> both(canvas, (x, y) -> canvas.set(x + last, -2 - y));
            default -> canvas;
        };
    }

    private static Canvas both(Canvas first, Canvas second) {
        return (x, y) -> {
            first.set(x, y);
            second.set(x, y);
        };
    }

    private static Canvas transposed(Canvas canvas) {
        return (x, y) -> canvas.set(LAST - y, LAST - x);
    }

    /** Returns a canvas that keeps the cells above (-1) or below (1) the rising diagonal, and mirrors them in it. */
    private static Canvas folded(int half, Canvas canvas) {
        Canvas halves = both(canvas, transposed(canvas));
        return (x, y) -> {
            if (half * (x + y - LAST) >= 0) {
                halves.set(x, y);
            }
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
