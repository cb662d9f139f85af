package org.lifeform.soup.internal.quick;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.lifeform.engine.Monitor;
import org.lifeform.soup.SoupRecipe;
import org.lifeform.soup.SoupTally;
import org.lifeform.soup.internal.Find;

/** The soups that one thread is running. Their changing areas are stepped together, so that every vector lane has work. */
final class SoupBatch {
    /** New soups are started while there are fewer strips than this. So many can be sorted into panels of nearly equal height. */
    private static final int USUAL_STRIPS = 72;

    private static final int MOST_FAILED_CENSUSES = 3;
    private static final int LANES = Panels.LANES;

    private final SoupRecipe recipe;
    private final Cycles cycles;
    private final Panels panels;
    private final AshSplitter splitter;
    private final Deque<long[]> spareSlices = new ArrayDeque<>();

    /** The first {@link #running} of these are in use, and the others wait to be used again. */
    private final List<RunningSoup> soups = new ArrayList<>();

    private int running;
    private int strips;

    /** For each strip, from the shortest to the tallest: the index of its soup in the high 16 bits, and that of its box in the low 16. */
    private int[] order = new int[0];

    private final int[] starts = new int[Long.SIZE + 2];

    SoupBatch(SoupRecipe recipe, Map<Shape, Cycle> known) {
        this.recipe = recipe;
        this.cycles = new Cycles(recipe.rule(), known);
        this.panels = new Panels(recipe.rule(), true);
        this.splitter = new AshSplitter(cycles, panels, spareSlices);
    }

    SoupTally search(long first, long count, Monitor monitor) {
        SoupTally tally = new SoupTally();
        for (long started = 0; tally.soups() < count; ) {
            if (monitor.isCancelled()) {
                throw new CancellationException();
            }
            for (; started < count && strips < USUAL_STRIPS && running < USUAL_STRIPS; started++) {
                start(first + started);
            }
            sort();
            step();
            store();
            endStep(tally, monitor);
        }
        return tally;
    }

    private void start(long number) {
        if (running == soups.size()) {
            soups.add(new RunningSoup(spareSlices, cycles));
        }
        RunningSoup soup = soups.get(running++);
        soup.start(recipe, number);
        strips += soup.changes.count();
    }

    private void sort() {
        if (order.length < strips) {
            order = new int[2 * strips];
            panels.makeRoomFor(order.length);
        }
        Arrays.fill(starts, 0);
        for (int i = 0; i < running; i++) {
            Changes changes = soups.get(i).changes;
            for (int box = 0; box < changes.count(); box++) {
                starts[changes.height(box) + 1]++;
            }
        }
        for (int height = 1; height < starts.length; height++) {
            starts[height] += starts[height - 1];
        }
        for (int i = 0; i < running; i++) {
            Changes changes = soups.get(i).changes;
            for (int box = 0; box < changes.count(); box++) {
                order[starts[changes.height(box)]++] = i << 16 | box;
            }
        }
    }

    private void step() {
        long work = 0;
        for (int first = 0; first < strips; first += LANES) {
            work += stepPanel(first, Math.min(LANES, strips - first));
        }
        panels.announce(work * LANES * Panels.STRIDE);
    }

    private int stepPanel(int first, int lanes) {
        int rows = 0;
        for (int strip = first; strip < first + lanes; strip++) {
            RunningSoup soup = soups.get(order[strip] >> 16);
            soup.load(order[strip] & 0xffff, panels, strip);
            rows = soup.rows(order[strip] & 0xffff);
        }
        for (int generation = 0; generation < Panels.STRIDE; generation++) {
            panels.step(first, lanes, rows, Panels.STRIDE - 1 - generation, generation);
        }
        return rows;
    }

    private void store() {
        for (int strip = 0; strip < strips; strip++) {
            soups.get(order[strip] >> 16).store(order[strip] & 0xffff, panels.words, Panels.start(strip));
        }
    }

    private void endStep(SoupTally tally, Monitor monitor) {
        strips = 0;
        for (int i = running - 1; i >= 0; i--) {
            RunningSoup soup = soups.get(i);
            RunningSoup.State state = soup.endStep();
            if (state != RunningSoup.State.RUNNING && finish(soup, state, tally, monitor)) {
                soup.field.clear();
                Collections.swap(soups, i, --running);
            } else {
                strips += soup.changes.count();
            }
        }
    }

    /** Counts a soup, unless it turns out to need more time. */
    private boolean finish(RunningSoup soup, RunningSoup.State state, SoupTally tally, Monitor monitor) {
        if (state == RunningSoup.State.REPEATING) {
            List<Find> finds = splitter.objects(soup.field, soup.period);
            if (finds != null) {
                soup.fleet.addTo(finds);
                tally.addSettled(soup.number, finds, soup.calmSince);
                return true;
            }
            if (soup.changes.count() > 0 && ++soup.failedCensuses < MOST_FAILED_CENSUSES) {
                return false;
            }
        }
        new UnsettledSoup(recipe, soup, splitter, monitor).count(state, tally);
        return true;
    }
}
