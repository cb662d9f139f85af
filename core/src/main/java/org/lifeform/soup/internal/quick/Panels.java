package org.lifeform.soup.internal.quick;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.rule.Rule;

/**
 * One thread's strips, numbered from 0, and the kernel that steps them eight to a panel. A strip is 64 columns and up
 * to 64 rows, with {@link #STRIDE} more rows above and below; all but that many columns on each side come out right.
 */
final class Panels {
    /** The generations in one step. It is even, for B0 rules, and what has a period that divides it can sleep. */
    static final int STRIDE = 6;

    static final int LANES = Kernel.LANES;

    /** The columns of a strip that a step gets right. */
    static final long CORE = -1L << 2 * STRIDE >>> STRIDE;

    private static final int ROWS_AROUND = STRIDE + 2;
    private static final int PANEL_WORDS = (Long.SIZE + 2 * ROWS_AROUND) * LANES;

    long[] words;

    /** For even and odd generations, which differ under a B0 rule. */
    private final Kernel[] kernels;

    private final long[][] scratch;

    Panels(Rule rule, boolean busy) {
        kernels = Stream.of(BigInteger.ZERO, BigInteger.ONE)
                .map(generation -> Plan.kernelOf(rule.at(generation), Packing.ADJACENT))
                .toArray(Kernel[]::new);
        scratch = Stream.of(kernels)
                .map(kernel -> kernel.newScratch(Long.SIZE + 2 * ROWS_AROUND))
                .toArray(long[][]::new);
        words = Aligned.array(PANEL_WORDS, busy);
    }

    /** Loses what the strips hold, if there are not yet so many. */
    void makeRoomFor(int strips) {
        int needed = (strips / LANES + 1) * PANEL_WORDS;
        if (Aligned.START + needed > words.length) {
            words = Aligned.array(2 * needed, true);
        }
    }

    /** Where a strip's first row is. The others follow {@link #LANES} words apart. */
    static int start(int strip) {
        return Aligned.START + strip / LANES * PANEL_WORDS + ROWS_AROUND * LANES + strip % LANES;
    }

    /** Fills a strip and the rows around it. */
    void load(int strip, Field field, int x, int y, int rows, int around) {
        field.read(x, y - around, rows + 2 * around, words, start(strip) - around * LANES);
    }

    /** Takes strips of one panel from a generation to the next, as far as {@code around} rows beyond their own. */
    void step(int firstStrip, int strips, int rows, int around, int generation) {
        int turn = generation & 1;
        kernels[turn].code().step(words, start(firstStrip) - around * LANES, rows + 2 * around, strips, scratch[turn]);
    }

    /** Tells the kernels of work done, in rows times generations, so that they get vector code when it pays. */
    void announce(long work) {
        for (Kernel kernel : kernels) {
            kernel.announce(work, 0);
        }
    }
}
