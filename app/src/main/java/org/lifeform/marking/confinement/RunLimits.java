package org.lifeform.marking.confinement;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * How long a command may run, and how many bytes it may print.
 *
 * @param isCancelled tells whether marking has been stopped, which ends the command at once
 */
public record RunLimits(Duration time, long mostOutput, BooleanSupplier isCancelled) {
    /** How many bytes of files a student's build or run may write, on top of the files that were handed in. */
    static final long DISK_BYTES = 256L << 20;

    /** Each file counts as this many extra bytes, so that a huge number of empty files also exceeds the disk limit. */
    static final long BYTES_PER_FILE = 4096;

    static final long MEMORY_BYTES = 2L << 30;
    static final int PROCESSES = 200;
}
