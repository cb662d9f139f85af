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
import org.lifeform.soup.internal.Find;
import org.lifeform.soup.internal.SoupRecipe;
import org.lifeform.soup.internal.Tally;

/** One thread's soups. It steps the changing places of many at once, so that every vector lane has work. */
final class Incubator {
    /** New soups are started while there are fewer strips than this: enough to group them by height. */
    private static final int USUAL_STRIPS = 72;

    private static final int MOST_FAILED_CENSUSES = 3;
    private static final int LANES = Panels.LANES;

    private final SoupRecipe recipe;
    private final Cycles cycles;
    private final Panels panels;
    private final Sieve sieve;
    private final Deque<long[]> spareSlices = new ArrayDeque<>();

    /** The first {@link #running} of them hold soups. */
    private final List<Dish> dishes = new ArrayList<>();

    private int running;
    private int strips;

    /** For each strip, from the shortest to the tallest: the number of its dish, and below that the number of its box. */
    private int[] order = new int[0];

    private final int[] starts = new int[Long.SIZE + 2];

    Incubator(SoupRecipe recipe, Map<Shape, Cycle> known) {
        this.recipe = recipe;
        this.cycles = new Cycles(recipe.rule(), known);
        this.panels = new Panels(recipe.rule(), true);
        this.sieve = new Sieve(cycles, panels, spareSlices);
    }

    Tally search(long first, long count, Monitor monitor) {
        Tally tally = new Tally();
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

    private void start(long soup) {
        if (running == dishes.size()) {
            dishes.add(new Dish(spareSlices, cycles));
        }
        Dish dish = dishes.get(running++);
        dish.start(recipe, soup);
        strips += dish.changes.count();
    }

    private void sort() {
        if (order.length < strips) {
            order = new int[2 * strips];
            panels.makeRoomFor(order.length);
        }
        Arrays.fill(starts, 0);
        for (int i = 0; i < running; i++) {
            Changes changes = dishes.get(i).changes;
            for (int box = 0; box < changes.count(); box++) {
                starts[changes.height(box) + 1]++;
            }
        }
        for (int height = 1; height < starts.length; height++) {
            starts[height] += starts[height - 1];
        }
        for (int i = 0; i < running; i++) {
            Changes changes = dishes.get(i).changes;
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
            Dish dish = dishes.get(order[strip] >> 16);
            dish.load(order[strip] & 0xffff, panels, strip);
            rows = dish.rows(order[strip] & 0xffff);
        }
        for (int generation = 0; generation < Panels.STRIDE; generation++) {
            panels.step(first, lanes, rows, Panels.STRIDE - 1 - generation, generation);
        }
        return rows;
    }

    private void store() {
        for (int strip = 0; strip < strips; strip++) {
            dishes.get(order[strip] >> 16).store(order[strip] & 0xffff, panels.words, Panels.start(strip));
        }
    }

    private void endStep(Tally tally, Monitor monitor) {
        strips = 0;
        for (int i = running - 1; i >= 0; i--) {
            Dish dish = dishes.get(i);
            Dish.State state = dish.endStep();
            if (state != Dish.State.RUNNING && finish(dish, state, tally, monitor)) {
                dish.field.clear();
                Collections.swap(dishes, i, --running);
            } else {
                strips += dish.changes.count();
            }
        }
    }

    /** Counts a soup, unless it turns out to need more time. */
    private boolean finish(Dish dish, Dish.State state, Tally tally, Monitor monitor) {
        if (state == Dish.State.REPEATING) {
            List<Find> finds = sieve.objects(dish.field, dish.period);
            if (finds != null) {
                dish.fleet.addTo(finds);
                tally.addSettled(dish.number, finds, dish.calmSince);
                return true;
            }
            if (dish.changes.count() > 0 && ++dish.failedCensuses < MOST_FAILED_CENSUSES) {
                return false;
            }
        }
        new Runaway(recipe, dish, sieve, monitor).count(state, tally);
        return true;
    }
}
