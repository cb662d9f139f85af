package org.lifeform;

/** Bad input, or a job that cannot be done. The message is written for the user and names the cause. */
public final class LifeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates an exception with a message for the user. */
    public LifeException(String message) {
        super(message);
    }

    /** Creates an exception with a message for the user and the fault behind it. */
    public LifeException(String message, Throwable cause) {
        super(message, cause);
    }
}
