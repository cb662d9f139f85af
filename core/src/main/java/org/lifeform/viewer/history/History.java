package org.lifeform.viewer.history;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.lifeform.pattern.Pattern;

/**
 * Copies of earlier generations, called checkpoints. The game steps back by running forward again from one of them.
 * Together they stay within a memory limit.
 */
final class History {
    private static final int MOST_CHECKPOINTS = 256;

    /** A copy of one generation. If {@code edit} is true, the user changed it, so stepping cannot recreate it. */
    private record Checkpoint(Pattern pattern, long bytes, boolean edit) {
        BigInteger generation() {
            return pattern.generation();
        }
    }

    private final LongSupplier cap;

    /** The checkpoints in order of generation, with at most one for each generation. */
    private final List<Checkpoint> checkpoints;

    private History(List<Checkpoint> checkpoints, LongSupplier cap) {
        this.checkpoints = new ArrayList<>(checkpoints);
        this.cap = cap;
    }

    /** Starts a history. The starting pattern does not count towards the memory limit, since Reset keeps it anyway. */
    History(Pattern start, LongSupplier cap) {
        this(List.of(new Checkpoint(start, 0, true)), cap);
    }

    /** Returns a copy with only the first checkpoint and the user's edits, from which the rest can be recomputed. */
    History editsOnly() {
        History copy = new History(checkpoints, cap);
        copy.checkpoints.removeIf(
                each -> !each.edit && each.generation().compareTo(earliest().orElseThrow()) > 0);
        return copy;
    }

    /** Returns a copy in which every checkpoint has a changed name, author or comments. */
    History relabelled(UnaryOperator<Pattern> change) {
        History copy = new History(checkpoints, cap);
        copy.checkpoints.replaceAll(each -> new Checkpoint(change.apply(each.pattern), each.bytes, each.edit));
        return copy;
    }

    long bytes() {
        return checkpoints.stream().mapToLong(Checkpoint::bytes).sum();
    }

    /** Returns the generation of the oldest checkpoint, which is as far as the game can step back. */
    Optional<BigInteger> earliest() {
        return checkpoints.stream().findFirst().map(Checkpoint::generation);
    }

    /** Returns the last edit, or the first checkpoint if no edit is kept any more. */
    Optional<Pattern> latestEdit() {
        return checkpoints.stream()
                .reduce((earlier, later) -> later.edit ? later : earlier)
                .map(Checkpoint::pattern);
    }

    /** Adds a generation that was reached by stepping, if it is later than every checkpoint. */
    void add(Pattern pattern) {
        if (checkpoints.isEmpty() || last().generation().compareTo(pattern.generation()) < 0) {
            keep(pattern, false);
        }
    }

    /** Adds cells that the user has edited, and drops the checkpoints of that generation and all later ones. */
    void addEdit(Pattern pattern) {
        forgetAfter(pattern.generation().subtract(BigInteger.ONE));
        keep(pattern, true);
    }

    /**
     * Drops the checkpoints after a generation, and returns a checkpoint from which to run forward to that generation.
     * If possible it is at least {@code lead} generations earlier, so that the ages of cells can be worked out on the
     * way.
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

    /**
     * Returns the index of the checkpoint to drop. It is the one whose loss leaves the smallest gap compared with its
     * age, which keeps recent checkpoints close together. The user's edits are dropped last, oldest first.
     */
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
