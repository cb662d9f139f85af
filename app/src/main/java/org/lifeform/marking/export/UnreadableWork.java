package org.lifeform.marking.export;

/**
 * What a student handed in is damaged or too large. This is the student's failure, unlike an {@code IOException}, which
 * is taken to be a failure of the marker's machine.
 */
public final class UnreadableWork extends Exception {
    UnreadableWork(String reason) {
        super(reason);
    }

    UnreadableWork(String reason, Throwable cause) {
        super(reason, cause);
    }
}
