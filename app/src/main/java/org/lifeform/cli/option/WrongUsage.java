package org.lifeform.cli.option;

import java.util.function.Supplier;
import org.lifeform.LifeException;

/** Thrown for a mistake in the command line itself, such as two options that cannot be given together. */
public final class WrongUsage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WrongUsage(String message) {
        super(message);
    }

    /** Throws a WrongUsage with this message if the condition holds. */
    public static void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            throw new WrongUsage(message);
        }
    }

    /** Runs some code that uses an option's value, and turns any LifeException from it into a WrongUsage. */
    public static <T> T ifRefused(Supplier<T> use) {
        try {
            return use.get();
        } catch (LifeException mistake) {
            throw new WrongUsage(String.valueOf(mistake.getMessage()));
        }
    }
}
