package org.lifeform.engine.internal.hash;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.internal.platform.Workers;

/** Runs HashLife's recursion on the calling thread, and adds more threads once there is enough work to share. */
final class Evolvers {
    /** Only one thread runs until this many nodes exist, to leave a core free for the JIT compiler. */
    static final int FEWEST_NODES_TO_SHARE = 1 << 20;
    /** The most threads that HashLife uses. Each extra thread adds waiting, and no larger number has been measured. */
    static final int MOST_THREADS = 4;

    private final Leaves leaves;
    private final Nodes nodes;
    private final long memory;
    private final int fewestToShare;
    private final boolean followsStreams;
    private final Workers pool;
    private final List<Evolver> evolvers = new ArrayList<>();

    private int attemptNumber = 1;
    private int result;

    Evolvers(Leaves leaves, Workers pool, long memory, int fewestToShare, boolean followsStreams) {
        this.followsStreams = followsStreams;
        this.leaves = leaves;
        this.nodes = leaves.nodes();
        this.memory = memory;
        this.fewestToShare = fewestToShare;
        this.pool = pool;
        evolvers.add(new Evolver(leaves, memory, followsStreams));
    }

    /** Advances the root by a {@link Distance} and returns its centre. Only the calling thread polls {@code stop}. */
    int evolve(int root, int level, BigInteger cells, BooleanSupplier stop) {
        while (true) {
            Attempt attempt = new Attempt(attemptNumber, new Distance(cells, level, nodes), level, new Exchange(level));
            evolvers.forEach(Evolver::forgetProgress);
            try {
                return pool.size() > 1
                                && nodes.inner.end() >= fewestToShare
                                && evolvers.get(0).hasWorkForOthers()
                        ? together(attempt, root, stop)
                        : evolvers.get(0).evolve(attempt, root);
            } catch (RuntimeException | Error cutShort) {
                attemptNumber++;
                if (!(cutShort instanceof Cramped cramped)) {
                    throw cutShort;
                }
                cramped.store.makeRoom();
            }
        }
    }

    private int together(Attempt attempt, int root, BooleanSupplier stop) {
        while (evolvers.size() < pool.size()) {
            evolvers.add(new Evolver(leaves.forAnotherThread(), memory, followsStreams));
        }
        // The attempt ends for all threads as soon as one of them finishes or fails.
        Throwable done = new Cancellation.Stopped();
        AtomicReference<@Nullable Throwable> ending = new AtomicReference<>();
        nodes.share(true);
        pool.run(pool.size(), pool.size(), (task, member) -> {
            Evolver evolver = evolvers.get(member);
            evolver.cancellation().watch(() -> ending.get() != null || (member == 0 && stop.getAsBoolean()));
            try {
                evolver.cancellation().check();
                if (member == 0) {
                    result = evolver.evolve(attempt, root);
                    ending.set(done);
                } else {
                    evolver.help(attempt);
                }
            } catch (RuntimeException | Error cutShort) {
                ending.compareAndSet(null, cutShort);
            }
        });
        nodes.share(false);
        nodes.cancellation.watch(stop);
        return done.equals(ending.get()) ? result : ExceptionUtils.<Integer>rethrow(ending.get());
    }

    List<Integer> inProgress() {
        return evolvers.stream().flatMapToInt(Evolver::inProgress).boxed().toList();
    }

    /** Forgets all stored node numbers. This is needed after a garbage collection, which renumbers the nodes. */
    void afterCollection() {
        for (Evolver evolver : evolvers) {
            evolver.forgetProgress();
            evolver.shortcuts.forEach(StreamLife::afterCollection);
        }
    }

    boolean hasFollowedStreams() {
        return evolvers.stream().flatMap(evolver -> evolver.shortcuts.stream()).anyMatch(StreamLife::isInUse);
    }
}
