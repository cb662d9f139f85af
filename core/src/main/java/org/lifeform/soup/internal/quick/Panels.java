package org.lifeform.soup.internal.quick;

import java.math.BigInteger;
import java.util.stream.Stream;
import org.lifeform.engine.internal.Aligned;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.Plan;
import org.lifeform.kernel.program.Packing;
import org.lifeform.rule.Rule;

/**
 * One thread's strips, and the kernel that steps them in panels of eight. A strip is 64 columns by up to 64 rows, with
 * {@link #STRIDE} more rows above and below. After a step, the outermost {@link #STRIDE} columns on each side are wrong,
 * because the cells beyond them were not known.
 */
final class Panels {
    /** The generations in one step. Oscillators whose period divides it seem not to change, and so cost nothing. B0 rules need it to be even. */
    static final int STRIDE = 6;

    static final int LANES = Kernel.LANES;

    /** A mask of the columns of a strip that are still right after a step. */
    static final long CORE = -1L << 2 * STRIDE >>> STRIDE;

    private static final int ROWS_AROUND = STRIDE + 2;
    private static final int PANEL_WORDS = (Long.SIZE + 2 * ROWS_AROUND) * LANES;

    long[] words;

    /** The kernel for even generations and the one for odd generations. They differ only under a B0 rule. */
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

    /** Makes room for this many strips. If that needs more memory, the cells now in the strips are lost. */
    void makeRoomFor(int strips) {
        int needed = (strips / LANES + 1) * PANEL_WORDS;
        if (Aligned.START + needed > words.length) {
            words = Aligned.array(2 * needed, true);
        }
    }

    /** Returns the index of a strip's first row in {@link #words}. Its other rows follow {@link #LANES} words apart. */
    static int start(int strip) {
        return Aligned.START + strip / LANES * PANEL_WORDS + ROWS_AROUND * LANES + strip % LANES;
    }

    /** Fills a strip and the rows around it. */
    void load(int strip, Field field, int x, int y, int rows, int around) {
        field.read(x, y - around, rows + 2 * around, words, start(strip) - around * LANES);
    }

    /** Steps the strips of one panel by one generation, including {@code around} extra rows above and below them. */
    void step(int firstStrip, int strips, int rows, int around, int generation) {
        int turn = generation & 1;
        kernels[turn].code().step(words, start(firstStrip) - around * LANES, rows + 2 * around, strips, scratch[turn]);
    }

    /** Tells the kernels of work done, in rows times generations, so that they compile vector code once that is worth it. */
    void announce(long work) {
        for (Kernel kernel : kernels) {
            kernel.announce(work, 0);
        }
    }
}
