package org.lifeform.engine.internal.tiled;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.engine.internal.Budget;
import org.lifeform.engine.internal.ThreadedEngine;
import org.lifeform.internal.platform.Workers;
import org.lifeform.kernel.Code;
import org.lifeform.kernel.Kernel;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.internal.PlacedCells;
import org.lifeform.pattern.internal.Region;
import org.lifeform.pattern.internal.tree.Quadtree;

/**
 * Steps the plane, a strip or a board as square tiles, and only where something is happening. One <b>step</b> advances
 * a tile by up to eight generations.
 *
 * <p>A tile keeps its present cells and those of one step ago, and a step writes over the older copy. If the new cells
 * in and near a group of rows equal the old ones, those rows are repeating, and swapping the two copies is enough to
 * advance them. They are then said to <b>sleep</b>, and cost nothing until a change nearby wakes them.
 */
public final class TiledEngine extends ThreadedEngine {
    private static final int TILES_PER_STRIDE = 20_000;
    private static final int TASKS_PER_THREAD = 4;
    private static final int TILES_WORTH_SHARING = 96;
    private static final int FEWEST_TILES_TO_TIDY = 64;

    /**
     * A run of up to this many generations is cut into equal steps if possible, as a new step size wakes every tile.
     */
    private static final int SHORT_DISTANCE = 1024;

    private final Kernel kernel;
    private final TileShape shape;
    private final TileMap tiles;
    private final TileEdges edges;

    /** The most generations in one step. */
    private final int longestStep;

    private final Workers.Task stepTiles = this::stepTiles;
    private TileStepper[] steppers = {};

    /** The row groups that the next step will work on. */
    private TileSet awake = new TileSet();

    /** The row groups that were edited. They stay awake for an extra step, even if the first step changes nothing. */
    private TileSet edited = new TileSet();

    private final Worklist work = new Worklist();
    private int tilesPerTask;

    /** The generations in a step, or 0 if the tiles' past cells are out of date and every tile must be woken. */
    private int stepSize;

    private int tidyAt = FEWEST_TILES_TO_TIDY;
    private Code code;
    private long tilesStepped;
    private BooleanSupplier stop = () -> false;
    private volatile boolean abandoned;

    public TiledEngine(Pattern pattern, Kernel kernel, int threads, long memory) {
        super(pattern, threads, memory);
        this.kernel = kernel;
        this.code = kernel.code();
        this.shape = new TileShape(
                pattern.rule().planes(),
                pattern.rule().range(),
                kernel.program().halo());
        this.tiles = new TileMap(shape, pattern.board());
        this.edges = new TileEdges(pattern.board(), shape, tiles);
        // Mirror images of cells can be stepped in place of the originals only if the rule treats both alike.
        this.longestStep =
                pattern.board().isMirrored() && !pattern.rule().isIsotropic() ? 1 : shape.halo() / shape.range();
        if (pattern.cells().cells() instanceof Quadtree tree && tree.blockCount() * shape.bytes() > memory) {
            throw Budget.outgrown("tiled", memory);
        }
        pattern.cells().cells().forEachBlock((x, y, block) -> {
            tiles.add(x, y, block);
            checkRoom();
        });
    }

    @Override
    public Load load() {
        return new Load(tiles.size(), stepSize == 0 ? tiles.size() : awake.size());
    }

    @Override
    public BigInteger stride(BigInteger most, BooleanSupplier stop) {
        if (tiles.nearsReach()) {
            throw Region.outOfReach();
        }
        checkRoom();
        int size = chooseStepSize(most);
        if (size != stepSize) {
            restart(size);
        }
        BigInteger steps = most.divide(BigInteger.valueOf(size));
        int busy = awake.size();
        if (busy == 0) {
            if (steps.testBit(0)) {
                tiles.swapTimes();
            }
            return steps.multiply(BigInteger.valueOf(size));
        }
        long wordsPerStep = (long) busy * Long.SIZE * size;
        long count = steps.min(BigInteger.valueOf(1 + TILES_PER_STRIDE / (busy + Kernel.LANES)))
                .longValue();
        kernel.announce(wordsPerStep * count, wordsPerStep * steps.doubleValue());
        this.stop = stop;

        long done = 0;
        for (long load = 0;
                done < count && load < 2 * TILES_PER_STRIDE && hasRoom() && !tiles.nearsReach() && step();
                load += work.count) {
            done++;
        }
        return BigInteger.valueOf(done * size);
    }

    private int chooseStepSize(BigInteger most) {

        if (most.compareTo(BigInteger.valueOf(SHORT_DISTANCE)) > 0) {
            return longestStep;
        }
        int distance = most.intValue();
        if (2 * stepSize > longestStep && distance % stepSize == 0) {
            return stepSize;
        }
        for (int size = longestStep; 2 * size > longestStep; size--) {
            if (distance % size == 0) {
                return size;
            }
        }
        return Math.min(longestStep, distance);
    }

    /**
     * Clears the older copy of the cells, and wakes every occupied tile and the neighbours that its cells can affect.
     */
    private void restart(int size) {
        stepSize = 0;
        tiles.clearPast();
        awake = new TileSet();
        edited = new TileSet();
        TileWords present = tiles.present();
        for (int tile = tiles.size(); tile > 0; tile--) {
            disturb(tile, shape.directions(present.page(tile), present.offset(tile), size * shape.range()));
        }
        stepSize = size;
    }

    /** Wakes a tile that has been loaded or edited, and its neighbours in the given directions. */
    private void disturb(int tile, int directions) {
        if (directions != 0) {
            wake(tile, directions | (edges.areJoined() && edges.areNear(tile) ? Worklist.ACROSS_EDGES : 0));
            edited.makeRoomFor(tile);
            edited.add(tile, shape.groups());
        }
    }

    /** Takes one step. Returns false if it was cancelled, which leaves the current generation unchanged. */
    private boolean step() {
        // If the step is cut short, the set of awake tiles is lost, so every tile must then be woken.
        int generations = stepSize;
        stepSize = 0;
        prepare(generations);
        int threads = !isLarge() ? 1 : kernel.threadsToUse(workers.size());
        int panels = work.count / Kernel.LANES / (threads == 1 ? 1 : threads * TASKS_PER_THREAD) + 1;
        tilesPerTask = Math.min(TileStepper.MOST_TILES, panels * Kernel.LANES);
        workers.run((work.count + tilesPerTask - 1) / tilesPerTask, threads, stepTiles);
        for (TileStepper stepper : steppers) {
            awake.takeAll(stepper.woken);
        }
        if (abandoned) {
            abandoned = false;
            return false;
        }
        tiles.swapTimes();
        awake.takeAll(edited);
        wakeNewTiles();
        if (tiles.size() >= tidyAt) {
            tidy();
        }
        stepSize = generations;
        return true;
    }

    private boolean isLarge() {
        return work.count >= TILES_WORTH_SHARING && tilesStepped >= TILES_PER_STRIDE;
    }

    private void prepare(int generations) {
        code = kernel.code();
        work.take(awake, tiles.size());
        tilesStepped += work.count;
        // Only a large job is worth a panel for every thread, aligned to the cache lines.
        int wanted = isLarge() ? workers.size() + 1 : 1;
        if (steppers.length < wanted) {
            int words = TileStepper.words(shape) + Aligned.PAGE_WORDS;
            long[] panels = Aligned.array(wanted * words, wanted > 1);
            steppers = new TileStepper[wanted];
            Arrays.setAll(
                    steppers,
                    member ->
                            new TileStepper(shape, tiles, edges, work, kernel, panels, Aligned.START + member * words));
        }
        awake.makeRoomFor(tiles.size());
        for (TileStepper stepper : steppers) {
            stepper.prepare(generations);
        }
    }

    private void stepTiles(int task, int member) {
        if (member == 0 && task % 8 == 0 && stop.getAsBoolean()) {
            abandoned = true;
        }
        if (!abandoned) {
            int first = task * tilesPerTask;
            steppers[member].step(code, first, Math.min(tilesPerTask, work.count - first));
        }
    }

    private void wakeNewTiles() {
        for (int i = 0; i < work.count; i++) {
            if (work.unwoken[i] != 0) {
                wake(work.tiles[i], work.unwoken[i]);
            }
        }
    }

    private void wake(int tile, int directions) {
        for (int rest = directions & TileMap.EVERY_DIRECTION; rest != 0; rest &= rest - 1) {
            wake(tiles.beside(tile, Integer.numberOfTrailingZeros(rest)));
        }
        if ((directions & Worklist.ACROSS_EDGES) != 0) {
            edges.forEachTileAcross(tile, longestStep * shape.range(), this::wake);
        }
    }

    private void wake(int tile) {
        if (tile != TileIndex.BLANK) {
            awake.makeRoomFor(tile);
            awake.add(tile, shape.groups());
        }
    }

    private void tidy() {
        awake.makeRoomFor(tiles.size());
        int[] numbers = tiles.dropEmpty(awake);
        awake.renumber(numbers);
        edited.renumber(numbers);
        tidyAt = Math.max(FEWEST_TILES_TO_TIDY, 2 * tiles.size());
    }

    private boolean hasRoom() {
        return tiles.size() * shape.bytes() <= memory;
    }

    private void checkRoom() {
        if (!hasRoom()) {
            tidy();
            // Give up if little memory is free even now, or every step would repeat the search for empty tiles.
            if (tiles.size() * shape.bytes() > memory - memory / 16) {
                throw Budget.outgrown("tiled", memory);
            }
        }
    }

    @Override
    public PlacedCells view() {
        return placed(tiles.view());
    }

    @Override
    public PlacedCells snapshot() {
        // If a snapshot would not fit, the cells of one step ago are freed. Every tile must then be woken again.
        if (tiles.size() * shape.bytes() > memory / 4 * 3) {
            stepSize = 0;
            tiles.releasePast();
        }
        return placed(tiles.snapshot());
    }

    @Override
    public void set(long x, long y, int state) {
        long column = Region.relative(x, originX);
        long row = Region.relative(y, originY);
        int tile = tiles.at(shape.tileOf(column), shape.tileOf(row));
        long[] words = tiles.present().page(tile);
        int start = tiles.present().offset(tile) + Math.floorMod(row, shape.side()) * shape.planes();
        long bit = 1L << (Math.floorMod(column, shape.side()) + shape.halo());
        for (int plane = 0; plane < shape.planes(); plane++) {
            int index = start + plane;
            words[index] = (state >> plane & 1) == 1 ? words[index] | bit : words[index] & ~bit;
        }
        disturb(tile, TileMap.EVERY_DIRECTION);
    }

    @Override
    public String kernel() {
        return tilesStepped > 0 ? code.name() : "none";
    }
}
