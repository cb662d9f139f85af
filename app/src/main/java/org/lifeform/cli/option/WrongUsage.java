package org.lifeform.cli.option;

/** Thrown for a mistake in the command line itself, such as two options that cannot be given together. */
public final class WrongUsage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WrongUsage(String message) {
        super(message);
    }
}
