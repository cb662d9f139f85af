package org.lifeform.engine.internal.dense;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.lifeform.LifeException;
import org.lifeform.engine.internal.ThreadedEngine;
import org.lifeform.internal.platform.Workers;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.text.Figures;

/**
 * Steps a whole bounded board in place. Each pass over memory, called a {@link Sweep}, advances several generations,
 * which saves reading main memory and synchronising the threads in every generation.
 */
public final class DenseEngine extends ThreadedEngine {
    /** How many kernel instructions a stride should take, which is about a millisecond of vector code. */
    private static final double STRIDE_OPERATIONS = 2e8;

    /** A pass over the board cannot be cancelled, so it advances only as many generations as fit in this time. */
    private static final double LONGEST_SWEEP_NANOS = 4e8;

    /** Below this many operations in a sweep, a second thread costs more than it gives. */
    private static final double OPERATIONS_WORTH_SHARING = 4e5;

    private static final int[] NO_ROWS = {};

    private final Kernel kernel;
    private final Layout layout;
    private final Sweep[] sweeps;
    private final long words;
    private final double operationsPerGeneration;

    /** For each band, the indices of the words just above or below the board, which must be wrapped or kept dead. */
    private final int[][] rowsOffBoard;

    /** For each band, its ghost cells beyond mirrored or shifted edges. On other boards the list is empty. */
    private final List<Seams> seams;

    private final Workers.Task renewGhostRows = this::renewGhostRows;
    private final Workers.Task stepBand = this::stepBand;

    private Grid grid;

    /** Whether a snapshot holds the grid, which must then be copied before it is changed. */
    private boolean shared;

    private Code code;
    private boolean stepped;

    /** How many places in memory the current sweep moves each panel: to the right if positive, else to the left. */
    private int drift;

    private double nanosPerGeneration;

    public DenseEngine(Pattern pattern, Kernel kernel, int threads, long memory) {
        super(pattern, threads, memory);
        this.kernel = kernel;
        this.code = kernel.code();
        this.layout = new Layout(pattern.board(), pattern.rule(), threads);
        long bytes = layout.bandWords() * layout.bands * Long.BYTES;
        if (layout.bandWords() > Layout.SLAB_WORDS) {
            throw new LifeException(
                    "a board " + pattern.board().width() + " wide is past the width limit for this rule");
        }
        if (bytes > memory) {
            throw new LifeException("a board of " + pattern.board().width() + " by "
                    + pattern.board().height() + " needs " + Figures.bytes(bytes) + ", more than the memory limit of "
                    + Figures.bytes(memory));
        }
        this.words = (long) layout.panels * pattern.board().height();
        this.operationsPerGeneration = (double) words * kernel.program().cost();
        this.nanosPerGeneration = operationsPerGeneration / 4;
        this.sweeps = new Sweep[Math.min(threads, layout.bands)];
        Arrays.setAll(sweeps, member -> new Sweep(layout, kernel));
        this.rowsOffBoard = new int[layout.bands][];
        for (int band = 0; band < layout.bands; band++) {
            rowsOffBoard[band] = layout.board.isTwisted()
                    ? NO_ROWS
                    : Ghosts.rowsOffBoard(layout, band, joined() ? layout.depth : layout.range);
        }
        this.seams = IntStream.range(0, layout.board.isTwisted() ? layout.bands : 0)
                .mapToObj(band -> new Seams(layout, band))
                .toList();
        this.grid = new Grid(layout);
        new BlockRow(layout, grid).write(pattern.cells().cells());
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        int perSweep =
                Math.max(1, Math.min(layout.depth / layout.range, (int) (LONGEST_SWEEP_NANOS / nanosPerGeneration)));
        double sweepOperations = operationsPerGeneration * perSweep;
        long count = (long) Math.max(1, Math.min(1000, STRIDE_OPERATIONS / sweepOperations));
        long generations = most.min(BigInteger.valueOf(count * perSweep)).longValue();
        kernel.announce(words * generations, words * most.doubleValue());
        int threads = sweepOperations < OPERATIONS_WORTH_SHARING ? 1 : kernel.threadsToUse(workers.size());
        own();
        code = kernel.code();
        stepped = true;
        long start = System.nanoTime();
        for (long left = generations; left > 0; left -= Math.abs(drift) / layout.range) {
            int reach = (int) Math.min(left, perSweep) * layout.range;
            drift = Math.max(-reach, Math.min(reach, grid.roomToDrift()));
            workers.run(layout.bands, threads, renewGhostRows);
            workers.run(layout.bands, threads, stepBand);
            grid.noteDrift(drift);
        }
        nanosPerGeneration = (System.nanoTime() - start + 1.0) / generations;
        return BigInteger.valueOf(generations);
    }

    private void renewGhostRows(int band, @SuppressWarnings("unused") int member) {
        Ghosts.renewRows(layout, grid, band, Math.abs(drift), rowsOffBoard[band]);
        if (!seams.isEmpty()) {
            seams.get(band).read(grid);
        }
    }

    private void stepBand(int band, int member) {
        Ghosts.renewColumns(layout, grid, band, Math.abs(drift));
        if (!seams.isEmpty()) {
            seams.get(band).write(grid.words(band), grid.start(band));
        }
        sweeps[member].run(code, grid, band, drift, joined() ? NO_ROWS : rowsOffBoard[band]);
    }

    private boolean joined() {
        return layout.board.edges() != Edges.DEAD;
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
        return placed(grid);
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
    public Load load() {
        return new Load((double) words / Block.SIDE, (double) words / Block.SIDE);
    }
}
