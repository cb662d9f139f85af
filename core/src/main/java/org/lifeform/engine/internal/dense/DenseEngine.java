package org.lifeform.engine.internal.dense;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.lifeform.LifeException;
import org.lifeform.engine.internal.Crew;
import org.lifeform.engine.internal.Engine;
import org.lifeform.internal.Memory;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;

/**
 * Steps a whole bounded board in place. One sweep takes each panel through up to a halo's worth of generations while it
 * is in the cache, so memory is read, and threads meet, only once in several generations.
 */
public final class DenseEngine implements Engine {
    /** Operations in a stride: about a millisecond of vector code. */
    private static final double STRIDE_OPERATIONS = 2e8;

    /** A sweep cannot be cancelled, so on a huge board it takes fewer generations than it could. */
    private static final double LONGEST_SWEEP_NANOS = 4e8;

    /** Below this many operations in a sweep, a second thread costs more than it gives. */
    private static final double OPERATIONS_WORTH_SHARING = 4e5;

    private final Kernel kernel;
    private final Layout layout;
    private final Crew crew;
    private final long[] masks;
    private final long[][] scratch;
    private final long words;
    private final Crew.Task copyGhostRows = this::copyGhostRows;
    private final Crew.Task stepBand = this::stepBand;

    private Grid grid;

    /** Whether a snapshot holds the grid, which must then be copied before it is changed. */
    private boolean shared;

    private Code code;
    private boolean stepped;
    private int sweepGenerations;
    private double nanosPerGeneration;

    public DenseEngine(Pattern pattern, Kernel kernel, int threads, long memory) {
        this.kernel = kernel;
        this.code = kernel.code();
        this.layout = new Layout(pattern.board(), pattern.rule(), kernel.halo(), threads);
        long bytes = layout.bandWords() * layout.bands * Long.BYTES;
        if (layout.bandWords() > Layout.SLAB_WORDS) {
            throw new LifeException(
                    "a board " + pattern.board().width() + " wide is past the width limit for this rule");
        }
        if (bytes > memory) {
            throw new LifeException("a board of " + pattern.board().width() + " by "
                    + pattern.board().height() + " needs " + Memory.describe(bytes) + ", more than the memory limit of "
                    + Memory.describe(memory));
        }
        this.crew = new Crew(Math.min(threads, layout.bands));
        this.words = (long) layout.panels * layout.lanes * pattern.board().height();
        this.nanosPerGeneration = (double) words * kernel.cost() / 4;
        this.masks = new long[layout.panels * Kernel.LANES];
        for (int i = 0; i < masks.length; i++) {
            masks[i] = layout.board.wraps() ? -1L : layout.onBoard(i % Kernel.LANES * layout.panels + i / Kernel.LANES);
        }
        this.scratch = new long[crew.size()][];
        for (int member = 0; member < scratch.length; member++) {
            scratch[member] = kernel.newScratch(layout.bandRows + 2 * layout.halo);
        }
        this.grid = new Grid(layout);
        pattern.cells().cells().forEachBlock(grid::add);
    }

    public static Engine of(Pattern pattern, int threads, long memory) {
        return new DenseEngine(pattern, Kernel.of(pattern.rule(), Kernel.Use.BOARD), threads, memory);
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        int perSweep =
                Math.max(1, Math.min(layout.halo / layout.range, (int) (LONGEST_SWEEP_NANOS / nanosPerGeneration)));
        double sweepOperations = (double) words * kernel.cost() * perSweep;
        long sweeps = (long) Math.max(1, Math.min(1000, STRIDE_OPERATIONS / sweepOperations));
        long generations = most.min(BigInteger.valueOf(sweeps * perSweep)).longValue();
        kernel.announce(words * generations, words * most.doubleValue());
        int threads = sweepOperations < OPERATIONS_WORTH_SHARING ? 1 : kernel.threadsToUse(crew.size());
        own();
        code = kernel.code();
        stepped = true;
        long start = System.nanoTime();
        for (long left = generations; left > 0; left -= sweepGenerations) {
            sweepGenerations = (int) Math.min(left, perSweep);
            crew.run(layout.bands, threads, copyGhostRows);
            crew.run(layout.bands, threads, stepBand);
        }
        nanosPerGeneration = (System.nanoTime() - start + 1.0) / generations;
        return BigInteger.valueOf(generations);
    }

    private void copyGhostRows(int band, @SuppressWarnings("unused") int member) {
        Ghosts.copyRows(layout, grid, band, sweepGenerations * layout.range);
    }

    /** A panel's halos are renewed before either panel beside it is stepped. */
    private void stepBand(int band, int member) {
        if (layout.board.wraps()) {
            Ghosts.copyColumns(layout, grid, band, sweepGenerations * layout.range);
        }
        int last = layout.panels - 1;
        exchange(band, last);
        if (last > 0) {
            exchange(band, 0);
        }
        for (int panel = 0; panel <= last; panel++) {
            if (panel + 1 < last) {
                exchange(band, panel + 1);
            }
            stepPanel(band, panel, scratch[member]);
        }
    }

    /** Beside the first and last panels lie the other's strips, a lane further on. What enters at the ends is unused. */
    private void exchange(int band, int panel) {
        int depth = sweepGenerations * layout.range;
        int first = grid.start(band) + layout.index(0, -depth);
        int last = first + (layout.panels - 1) * layout.panelWords;
        int at = first + panel * layout.panelWords;
        int left = at == first ? last - 1 : at - layout.panelWords;
        int right = at == last ? first + 1 : at + layout.panelWords;
        code.exchange(grid.words(band), at, left, right, layout.rows(band) + 2 * depth, layout.lanes);
    }

    /** Each generation needs fewer ghost rows than the one before, and none beyond a dead edge. */
    private void stepPanel(int band, int panel, long[] room) {
        long[] cells = grid.words(band);
        boolean wraps = layout.board.wraps();
        int rowsAbove = wraps ? layout.halo : band * layout.bandRows;
        int rowsBelow = wraps ? layout.halo : layout.board.height() - band * layout.bandRows - layout.rows(band);
        for (int depth = (sweepGenerations - 1) * layout.range; depth >= 0; depth -= layout.range) {
            int above = Math.min(depth, rowsAbove);
            int at = grid.start(band) + layout.index(panel, -above);
            int rows = above + layout.rows(band) + Math.min(depth, rowsBelow);
            code.step(cells, at, rows, layout.lanes, masks, panel * Kernel.LANES, room);
            if (rowsAbove < layout.halo) {
                int edge = grid.start(band) + layout.index(panel, -rowsAbove);
                Arrays.fill(cells, edge - layout.range * layout.rowWords, edge, 0);
            }
        }
    }

    private void own() {
        if (shared) {
            try {
                grid = grid.copy();
            } catch (OutOfMemoryError e) {
                throw new LifeException("there is not enough memory to keep a snapshot of this board and go on", e);
            }
            shared = false;
        }
    }

    @Override
    public PlacedCells view() {
        return PlacedCells.atOrigin(grid);
    }

    @Override
    public PlacedCells snapshot() {
        shared = true;
        return view();
    }

    @Override
    public void set(long x, long y, int state) {
        own();
        grid.set((int) x, (int) y, state);
    }

    @Override
    public String kernel() {
        return stepped ? code.name() : "none";
    }

    @Override
    public int threads() {
        return crew.mostUsed();
    }

    @Override
    public void close() {
        crew.close();
    }
}
