package org.lifeform.engine.internal.hash;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Lets threads hand each other work. A thread that has to wait says up to which level it could solve nodes. The next
 * thread with a long list of such nodes offers half of it, and whichever thread waits first takes the offer.
 */
final class Exchange {
    /**
     * Part of a list of claimed nodes that no thread is solving yet. The list does not change until they are solved.
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Offer(int[] list, int first, int end, int level, boolean isShort) {}

    /** The open offer of each level, if there is one. */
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

    /** Makes an offer, and returns false if its level already has one. */
    boolean offer(Offer offer) {
        wantedLevel = 0;
        boolean placed = offers.get(offer.level).compareAndSet(null, offer);
        if (placed) {
            count.incrementAndGet();
        }
        return placed;
    }

    /** Takes an offer of this level or a lower one. If there is none, it asks for one and returns null. */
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
