package org.lifeform.format.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.internal.cells.LiveCells;
import org.lifeform.format.internal.life.LifeWriter;
import org.lifeform.format.internal.list.ListWriter;
import org.lifeform.format.internal.macrocell.MacrocellWriter;
import org.lifeform.format.internal.picture.PlaintextWriter;
import org.lifeform.format.internal.rle.RleWriter;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.SoupCells;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;

/** Hands a pattern to the writer for a format. It first refuses a pattern that is too large for that format. */
public final class PatternWriter {
    private PatternWriter() {}

    /** Lists what would be lost by saving a pattern in this format, such as "the generation (4)". */
    public static List<String> losses(Pattern pattern, Format format) {
        List<String> lost = new ArrayList<>();
        if (format.holdsEverything()) {
            return lost;
        }
        Bounds box = LiveCells.box(pattern);
        if (!LiveCells.holdsPosition(format, box)) {
            lost.add("the position (" + box.x() + ", " + box.y() + ")");
        }
        if (pattern.generation().signum() > 0) {
            lost.add("the generation (" + pattern.generation() + ")");
        }
        Rule rule = pattern.rule();
        if (!rule.equals(Rule.LIFE)
                && format != Format.PLAINTEXT
                && (format != Format.LIFE_105 || rule.stateCount() > 2)) {
            lost.add("the rule (" + rule.typeName(0) + ")");
        }
        if (Placement.hasOtherStates(pattern.cells().cells())) {
            lost.add("the states other than alive and dead");
        }
        Board board = pattern.board();
        if (format == Format.SIZED_LIST ? board.edges() != Edges.DEAD || !board.isBounded() : !board.isPlane()) {
            lost.add("the board (" + board + ")");
        }
        boolean hasNotes = !(pattern.name() + pattern.author()).isEmpty()
                || !pattern.comments().isEmpty();
        if (hasNotes && format != Format.PLAINTEXT && format != Format.LIFE_105) {
            lost.add("the comments");
        }
        return lost;
    }

    public static void write(Pattern given, OutputStream stream, Format format, Consumer<String> warnings)
            throws IOException {
        Pattern pattern = given;
        if (given.cells().cells() instanceof SoupCells soup) {
            // A random soup is generated as it is read, so its area is checked first: scanning it could take hours.
            long most = format == Format.PLAINTEXT ? Limits.PLAINTEXT_BYTES : Limits.SAVED_SOUP_CELLS;
            if (soup.weight() > most) {
                throw new LifeException(
                        "the soup is past the limit of " + Figures.of(most) + " cells for saving as " + format.title());
            }
        }
        if (format != Format.MACROCELL && given.cells().cells() instanceof Quadtree tree) {
            checkExpandable(tree, format);
            pattern = tree.isWithinReach()
                    ? given
                    : given.withCells(given.cells().asBlocks(Limits.EXPANDED_CELLS, "the pattern"));
        }
        if (format.holdsEverything() && pattern.generation().bitLength() > Limits.NUMBER_BITS) {
            throw new LifeException("the generation is past the number limit of 2^" + Limits.NUMBER_BITS);
        }
        TextSink out = new TextSink(stream);
        try {
            switch (format) {
                case RLE -> RleWriter.write(pattern, out);
                case MACROCELL -> MacrocellWriter.write(pattern, out);
                case PLAINTEXT -> PlaintextWriter.write(pattern, out);
                case LIFE_105 -> LifeWriter.write105(pattern, out);
                case LIFE_106 -> LifeWriter.write106(pattern, out);
                case COUNTED_LIST -> ListWriter.writeCounted(pattern, out);
                case SIZED_LIST -> ListWriter.writeSized(pattern, out);
            }
            out.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        List<String> lost = losses(pattern, format);
        if (!lost.isEmpty()) {
            warnings.accept(format.title() + " cannot hold " + Figures.series(lost, "or")
                    + "; RLE and macrocell hold everything");
        }
    }

    private static void checkExpandable(Quadtree tree, Format format) {
        BigInteger cells = tree.count(StateSet.OCCUPIED);
        if (tree.blockCount() > Limits.EXPANDED_BLOCKS
                || cells.compareTo(BigInteger.valueOf(Limits.EXPANDED_CELLS)) > 0) {
            throw new LifeException(
                    "a pattern of " + cells + " cells is past the limit for " + format.title() + ", which is "
                            + Limits.EXPANDED_CELLS + " cells in " + Limits.EXPANDED_BLOCKS
                            + " squares of 64 by 64: save it as macrocell (.mc)");
        }
    }
}
