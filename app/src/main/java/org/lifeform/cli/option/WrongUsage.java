package org.lifeform.cli.option;

/** A mistake in the command line itself. Unlike picocli's exception, it needs no reference to its command. */
public final class WrongUsage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WrongUsage(String message) {
        super(message);
    }
}
