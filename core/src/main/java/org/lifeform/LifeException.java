package org.lifeform;

/** Thrown for bad input or an impossible job. The message is written for the user and names the cause. */
public class LifeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private String advice = "";

    /** Creates an exception with a message for the user. */
    public LifeException(String message) {
        super(message);
    }

    /** Creates an exception with a message for the user and the fault behind it. */
    public LifeException(String message, Throwable cause) {
        super(message, cause);
    }

    /** @hidden Adds advice that only the command line prints after the message, such as an option to try. */
    public LifeException advising(String ending) {
        advice = ending;
        return this;
    }

    /** @hidden Returns the command-line advice that was added to this exception or to its cause, or "". */
    public String advice() {
        return advice.isEmpty() && getCause() instanceof LifeException cause ? cause.advice() : advice;
    }
}
