package org.lifeform.marking.export;

/**
 * Thrown when a student's work is damaged or too large. It counts against the student, unlike an {@code IOException},
 * which is treated as a failure of the teacher's machine.
 */
public final class UnreadableWork extends Exception {
    UnreadableWork(String reason) {
        super(reason);
    }

    UnreadableWork(String reason, Throwable cause) {
        super(reason, cause);
    }
}
