package org.lifeform.engine.internal.hash;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Lets HashLife's threads share work. An idle thread announces the highest level of node that it can solve. The next
 * thread with a long list of such nodes offers half of the list, and the first idle thread to see the offer takes it.
 */
final class Exchange {
    /**
     * A range of a list of nodes that one thread offers to the others. The list stays unchanged until they are solved.
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Offer(int[] list, int first, int end, int level, boolean isShort) {}

    /** For each level of the quadtree, the work that has been offered and not yet taken, if there is any. */
    private final List<AtomicReference<@Nullable Offer>> offers = new ArrayList<>();

    private final AtomicInteger count = new AtomicInteger();
    /** The highest level at which a waiting thread wants work. It is only a hint, so a lost update does no harm. */
    private volatile int wantedLevel;

    Exchange(int rootLevel) {
        while (offers.size() <= rootLevel) {
            offers.add(new AtomicReference<>());
        }
    }

    boolean isWanted(int level) {
        return level <= wantedLevel;
    }

    /** Offers work to other threads. Returns false if an earlier offer of the same level has not been taken yet. */
    boolean offer(Offer offer) {
        wantedLevel = 0;
        boolean placed = offers.get(offer.level).compareAndSet(null, offer);
        if (placed) {
            count.incrementAndGet();
        }
        return placed;
    }

    /** Takes offered work of the given level or below. If there is none, it records the request and returns null. */
    @Nullable
    Offer take(int level) {
        for (int low = 0; low <= level && count.get() > 0; low++) {
            Offer offer = offers.get(low).get();
            if (offer != null && offers.get(low).compareAndSet(offer, null)) {
                count.decrementAndGet();
                return offer;
            }
        }
        if (wantedLevel < level) {
            wantedLevel = level;
        }
        return null;
    }
}
