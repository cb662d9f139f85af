package org.lifeform.engine.internal.lookup;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.ThreadedEngine;
import org.lifeform.internal.platform.Workers;
import org.lifeform.kernel.table.TableWalker;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.Block;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;

/**
 * Runs a rule table that is too large for a circuit, on any board. It looks cells up one by one, and only those beside
 * a cell that has just changed, so cells that stand still cost nothing.
 */
public final class LookupEngine extends ThreadedEngine {
    /** Work is measured in table look-ups. The overhead of visiting one patch equals this many look-ups. */
    private static final int WORK_PER_PATCH = 20;

    private static final int WORK_WORTH_SHARING = 8000;
    /** Only one thread steps until this many cells have been looked up, to leave a core free for the JIT compiler. */
    private static final int WORK_BEFORE_SHARING = 20_000_000;

    private static final int LEAST_WORK_PER_STRIDE = 10_000;
    private static final int MOST_WORK_PER_STRIDE = 2_000_000;
    private static final int FEWEST_PATCHES_TO_TIDY = 256;

    private final int planes;

    private final int bytesPerPatch;
    private final boolean diagonals;
    private final Patches patches;
    private final PatchStepper[] steppers;
    private final Rim.GhostVisitor copyGhost;
    private final Rim.GhostVisitor wakeGhost;
    private final Workers.Task prepare = this::prepare;
    private final Workers.Task step = this::step;

    private int tidyAt = FEWEST_PATCHES_TO_TIDY;
    private long latestWork;
    private long allWork;

    /** The mean number of look-ups for a generation in the latest stride. */
    private double usualWork = WORK_PER_PATCH;

    private @Nullable PlacedCells view;

    public LookupEngine(Pattern pattern, TableWalker walker, int threads, long memory) {
        super(pattern, threads, memory);

        this.planes = pattern.rule().planes();

        this.bytesPerPatch = Patch.BYTES + planes * Block.SIDE * Long.BYTES;
        this.diagonals = walker.readsDiagonals();
        this.patches = new Patches(pattern.board(), planes);
        this.copyGhost = patches::copyGhost;
        this.wakeGhost = patches::wakeGhost;
        this.steppers = new PatchStepper[threads];
        Arrays.setAll(steppers, member -> new PatchStepper(walker));
        if (!pattern.rule().isQuiescent()) {
            wakeAll(pattern.board());
        }
        pattern.cells().cells().forEachBlock(this::load);
        this.view = pattern.cells();
    }

    private void wakeAll(Board board) {
        checkRoom((double) board.width() * board.height() / (Block.SIDE * Block.SIDE));
        for (long y = 0; y < board.height(); y += Block.SIDE) {
            for (long x = 0; x < board.width(); x += Block.SIDE) {
                Patch patch = patches.rouse(patches.holding(x, y));
                for (int row = 0; row < patch.height; row++) {
                    patch.wake(row, -1L);
                }
                checkRoom(patches.size());
            }
        }
    }

    private void load(long x, long y, long[] words) {
        if (Block.isEmpty(words)) {
            return;
        }
        Patch patch = patches.rouse(patches.holding(x, y));
        Block.byCell((column, row, state) -> patch.cells[Patch.index(column, row)] = (byte) state)
                .visit(x, y, words);
        for (int row = 0; row < patch.height; row++) {
            patch.noteChanges(row, Block.occupied(words, row), diagonals);
        }
        patch.rim.drain(patch, diagonals, wakeGhost);
        patch.block = Arrays.copyOf(words, planes * Block.SIDE);
        checkRoom(patches.size());
    }

    private void checkRoom(double patchCount) {
        if (patchCount * bytesPerPatch > (double) memory) {
            throw Budget.outgrown("lookup", memory);
        }
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        if (patches.nearsReach()) {
            throw Region.outOfReach();
        }
        if (needsTidying()) {
            patches.dropEmpty();
            tidyAt = Math.max(FEWEST_PATCHES_TO_TIDY, 2 * patches.size());
            // Give up if little memory is free even now, or every step would repeat the search for empty patches.
            checkRoom(patches.size() * 17.0 / 16);
        }
        // The first calls advance only a few generations, so that the engine chooser soon learns how much work a
        // generation takes.
        long before = allWork;
        long until = allWork + Math.min(MOST_WORK_PER_STRIDE, LEAST_WORK_PER_STRIDE + allWork);
        int generations = most.min(BigInteger.valueOf(MOST_WORK_PER_STRIDE)).intValue();
        int done = 0;
        view = null;
        do {
            generation();
            done++;
        } while (done < generations
                && allWork < until
                && !patches.awake.isEmpty()
                && !needsTidying()
                && !patches.nearsReach());
        // The first generation looks up every cell, so the first stride is left out of the estimate of work.
        usualWork = before == 0 ? usualWork : (double) (allWork - before) / done;
        return patches.awake.isEmpty() ? most : BigInteger.valueOf(done);
    }

    private boolean needsTidying() {
        return patches.size() >= tidyAt || (long) patches.size() * bytesPerPatch > memory;
    }

    private void generation() {
        int count = patches.awake.size();
        int threads = latestWork < WORK_WORTH_SHARING || allWork < WORK_BEFORE_SHARING ? 1 : workers.size();
        workers.run(count, threads, prepare);
        workers.run(count, threads, step);
        latestWork = 0;
        for (int i = 0; i < count; i++) {
            Patch patch = patches.awake.get(i);
            latestWork += WORK_PER_PATCH + patch.lookUps;
            patch.rim.drain(patch, diagonals, wakeGhost);
        }
        allWork += latestWork;
        patches.settle();
    }

    private void prepare(int task, int member) {
        Patch patch = patches.awake.get(task);
        patch.lookUps = 0;
        for (long rest = patch.awakeRows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            patch.rim.add(patch, row, patch.awake[row]);
            patch.lookUps += Long.bitCount(patch.awake[row]);
        }
        patch.rim.drain(patch, diagonals, copyGhost);
    }

    private void step(int task, int member) {
        steppers[member].step(patches.awake.get(task));
    }

    @Override
    public PlacedCells view() {
        if (view == null) {
            view = placed(patches.toCells());
        }
        return view;
    }

    @Override
    public void set(long x, long y, int state) {
        long column = Region.relative(x, originX);
        long row = Region.relative(y, originY);
        Patch patch = patches.rouse(patches.holding(column, row));
        patch.cells[Patch.index(column, row)] = (byte) state;
        patch.noteChanges((int) row & Block.SIDE - 1, 1L << column, diagonals);
        patch.rim.drain(patch, diagonals, wakeGhost);
        view = null;
    }

    /** Returns the size of the job. A thousand look-ups per generation count as one busy block. */
    @Override
    public Load load() {
        return new Load(patches.size(), usualWork / 1000);
    }

    @Override
    public String kernel() {
        return allWork > 0 ? "scalar" : "none";
    }
}
