package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.lifeform.pattern.Pattern;

/** Checkpoints from which an earlier generation can be replayed, within a cap on their memory. */
final class History {
    private static final int MOST_CHECKPOINTS = 256;

    /** An edit is a checkpoint that replaying from an earlier one would not reach. */
    private record Checkpoint(Pattern pattern, long bytes, boolean edit) {
        BigInteger generation() {
            return pattern.generation();
        }
    }

    private final LongSupplier cap;

    /** In order of generation, one to each. */
    private final List<Checkpoint> checkpoints = new ArrayList<>();

    private History(LongSupplier cap) {
        this.cap = cap;
    }

    /** The starting pattern counts for nothing, as it is kept for a reset anyway. */
    History(Pattern start, LongSupplier cap) {
        this(cap);
        checkpoints.add(new Checkpoint(start, 0, true));
    }

    /** A copy with only what cannot be replayed. */
    History editsOnly() {
        History copy = new History(cap);
        checkpoints.stream().filter(Checkpoint::edit).forEach(copy.checkpoints::add);
        if (!checkpoints.isEmpty() && !checkpoints.get(0).edit) {
            copy.checkpoints.add(0, checkpoints.get(0));
        }
        return copy;
    }

    /** A copy with a change to each checkpoint that does not touch how it runs. */
    History relabelled(UnaryOperator<Pattern> change) {
        History copy = new History(cap);
        checkpoints.forEach(
                each -> copy.checkpoints.add(new Checkpoint(change.apply(each.pattern), each.bytes, each.edit)));
        return copy;
    }

    long bytes() {
        return checkpoints.stream().mapToLong(Checkpoint::bytes).sum();
    }

    /** The first generation that can still be reached. */
    Optional<BigInteger> earliest() {
        return checkpoints.stream().findFirst().map(Checkpoint::generation);
    }

    /** The last edit, or if none is kept any more, the first checkpoint. */
    Optional<Pattern> latestEdit() {
        return checkpoints.stream()
                .reduce((earlier, later) -> later.edit ? later : earlier)
                .map(Checkpoint::pattern);
    }

    /** Keeps a generation that was reached by stepping, if it is a new one. */
    void add(Pattern pattern) {
        if (checkpoints.isEmpty() || last().generation().compareTo(pattern.generation()) < 0) {
            keep(pattern, false);
        }
    }

    /** Keeps cells that were changed by hand, in place of their generation and all later ones. */
    void addEdit(Pattern pattern) {
        forgetAfter(pattern.generation().subtract(BigInteger.ONE));
        keep(pattern, true);
    }

    /**
     * Forgets what came after a generation that can be reached, and returns the pattern from which to replay it: if
     * possible, one at least {@code lead} generations before.
     */
    Pattern rewind(BigInteger generation, int lead) {
        forgetAfter(generation);
        BigInteger wanted = generation.subtract(BigInteger.valueOf(lead));
        while (checkpoints.size() > 1 && !last().edit && last().generation().compareTo(wanted) > 0) {
            checkpoints.remove(checkpoints.size() - 1);
        }
        return last().pattern;
    }

    private void forgetAfter(BigInteger generation) {
        checkpoints.removeIf(each -> each.generation().compareTo(generation) > 0);
    }

    private Checkpoint last() {
        return checkpoints.get(checkpoints.size() - 1);
    }

    private void keep(Pattern pattern, boolean edit) {
        checkpoints.add(new Checkpoint(pattern, pattern.memoryBytes(), edit));
        trim();
    }

    void trim() {
        while (bytes() > cap.getAsLong() || checkpoints.size() > MOST_CHECKPOINTS) {
            checkpoints.remove(leastUseful());
        }
    }

    /** The one whose loss leaves the smallest gap for its age, so the past thins out; failing that, the oldest. */
    private int leastUseful() {
        int chosen = checkpoints.size() > 1 && !last().edit ? checkpoints.size() - 1 : 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1; i < checkpoints.size() - 1; i++) {
            BigInteger before = checkpoints.get(i - 1).generation();
            double gap = checkpoints.get(i + 1).generation().subtract(before).doubleValue();
            double loss = gap / last().generation().subtract(before).doubleValue();
            if (!checkpoints.get(i).edit && loss < least) {
                least = loss;
                chosen = i;
            }
        }
        return chosen;
    }
}
