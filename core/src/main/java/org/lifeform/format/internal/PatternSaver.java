package org.lifeform.format.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.format.internal.macrocell.MacrocellWriter;
import org.lifeform.format.internal.rle.RleWriter;
import org.lifeform.format.internal.text.TextSink;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.internal.AtomicFile;
import org.lifeform.internal.Figures;
import org.lifeform.internal.Limits;
import org.lifeform.internal.Memory;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.StateSet;
import org.lifeform.pattern.internal.tree.Quadtree;
import org.lifeform.pattern.internal.tree.Quadtrees;

/** Hands a pattern to a format's writer, after refusing what could not be written in a sensible time. */
public final class PatternSaver {
    private PatternSaver() {}

    /** The format that a file's name asks for: RLE for standard output, and a refusal for an unknown extension. */
    public static Format formatOf(Path file) {
        return Format.ofFileName(file.toString()).orElseGet(() -> {
            if (AtomicFile.isStandardOutput(file) || file.startsWith("/dev")) {
                return Format.RLE;
            }
            throw new LifeException("cannot tell the format from the name " + SafeText.line(file.toString())
                            + ": end it in .rle, .cells, .lif, .mc, .txt or .init")
                    .advising(", or name one with --format");
        });
    }

    public static void save(Pattern pattern, Path file, Format format, Consumer<String> warnings) {
        boolean packed = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        List<String> held = new ArrayList<>();
        long[] size = {0};
        AtomicFile.write(file, out -> {
            try (OutputStream stream = packed ? new GZIPOutputStream(out, 1 << 16) : out) {
                size[0] = write(pattern, stream, format, held::add);
            }
        });
        if (size[0] > Limits.FILE_BYTES) {
            held.add("it is past the file size limit of " + Memory.describe(Limits.FILE_BYTES) + " for reading");
        } else if (packed && TextSource.isPastRatio(size[0], file.toFile().length())) {
            held.add("it packed so well that it is past the gzip size limit for reading: unpack it to open it");
        }
        String name = AtomicFile.isStandardOutput(file) ? "standard output" : SafeText.line(file.toString());
        held.forEach(warning -> warnings.accept(name + ": " + warning));
    }

    /** Returns the number of bytes written. */
    public static long write(Pattern given, OutputStream stream, Format format, Consumer<String> warnings)
            throws IOException {
        Pattern pattern = given;
        if (format != Format.MACROCELL && given.cells().cells() instanceof Quadtree tree) {
            checkExpandable(tree, format);
            pattern = tree.isWithinReach() ? given : given.withCells(nearItsOrigin(given.cells(), tree));
        }
        TextSink out = new TextSink(stream);
        List<String> lost = new ArrayList<>();
        try {
            switch (format) {
                case RLE -> RleWriter.write(pattern, out);
                case MACROCELL -> MacrocellWriter.write(pattern, out);
                default -> {
                    LiveCellWriter writer = new LiveCellWriter(pattern, format, out);
                    writer.listLosses(lost);
                    writer.write();
                }
            }
            out.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        if (!lost.isEmpty()) {
            warnings.accept(format.title() + " cannot hold " + Figures.series(lost, "or")
                    + "; RLE and macrocell hold everything");
        }
        return out.size();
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

    /** The same cells from an origin at their corner, as a spaceship needs once it has flown past 64 bits. */
    private static PlacedCells nearItsOrigin(PlacedCells cells, Quadtree tree) {
        Bounds box = tree.bounds(StateSet.OCCUPIED).orElseThrow();
        if (box.width().max(box.height()).compareTo(BigInteger.valueOf(Region.REACH)) >= 0) {
            throw Region.outOfReach();
        }
        return new PlacedCells(
                Quadtrees.moved(tree, box.x().negate(), box.y().negate()),
                cells.x().add(box.x()),
                cells.y().add(box.y()));
    }
}
