package org.lifeform.terminal;

import java.util.Optional;
import java.util.OptionalInt;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Finds out which standard streams are a terminal. */
public final class Terminals {
    private static final int USUAL_WIDTH = 80;

    private Terminals() {}

    /** Tells whether standard input and standard output are both a terminal that can redraw its screen. */
    public static boolean isInteractive() {
        return !"dumb".equals(System.getenv("TERM"))
                && isTerminal(SystemStream.Input)
                && isTerminal(SystemStream.Output);
    }

    public static boolean isTerminal(SystemStream stream) {
        return provider(stream).isPresent();
    }

    /** Returns the width in columns of the terminal that shows standard error, if there is one. */
    public static OptionalInt widthOfStandardError() {
        return provider(SystemStream.Error).stream()
                .mapToInt(terminal -> terminal.systemStreamWidth(SystemStream.Error))
                .map(width -> width > 0 ? width : USUAL_WIDTH)
                .findAny();
    }

    private static Optional<TerminalProvider> provider(SystemStream stream) {
        return TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
                .findFirst()
                .filter(provider -> provider.isSystemStream(stream));
    }
}
