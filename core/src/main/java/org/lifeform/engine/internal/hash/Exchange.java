package org.lifeform.engine.internal.hash;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where threads hand each other work. One that has to wait says up to which level it could take nodes on, and the next
 * that has a long list of such nodes offers half. Whoever waits first takes the offer, which may be its maker.
 */
final class Exchange {
    /** Claimed nodes that nobody is solving yet, in a list that stays as it is until they have been solved. */
    @SuppressWarnings("ArrayRecordComponent")
    record Offer(int[] list, int first, int end, int level, boolean isShort) {}

    /** At most one for each level. */
    private final List<AtomicReference<@Nullable Offer>> offers;

    private final AtomicInteger count = new AtomicInteger();
    /** Only a hint, so a lost update does no harm. */
    private volatile int wantedLevel;

    Exchange(int rootLevel) {
        this.offers = IntStream.rangeClosed(0, rootLevel)
                .mapToObj(level -> new AtomicReference<@Nullable Offer>())
                .toList();
    }

    boolean isWanted(int level) {
        return level <= wantedLevel;
    }

    /** Returns false if there is no room for it. */
    boolean offer(Offer offer) {
        wantedLevel = 0;
        boolean placed = offers.get(offer.level).compareAndSet(null, offer);
        if (placed) {
            count.incrementAndGet();
        }
        return placed;
    }

    /** Takes an offer of at most a level, or else asks for one. */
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
