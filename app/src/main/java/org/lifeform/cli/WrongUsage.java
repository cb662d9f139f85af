package org.lifeform.cli;

/** A mistake in the command line itself. Unlike picocli's exception, it can be thrown without loading picocli. */
final class WrongUsage extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongUsage(String message) {
        super(message);
    }
}
