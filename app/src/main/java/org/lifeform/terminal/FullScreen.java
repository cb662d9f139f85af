package org.lifeform.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.AttributedString;
import org.jline.utils.Curses;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.OSUtils;

/**
 * Puts the terminal into full-screen mode, with keys read one at a time. Its usual mode is restored by {@link #close},
 * and also if the program is ended by a signal.
 */
final class FullScreen implements AutoCloseable {
    /** What {@link #readKey} returns when there will be no more keys. */
    static final String END = "\u0004";

    private static final char ESCAPE = '\u001b';

    /** The value that switches off a special key, which POSIX calls _POSIX_VDISABLE. */
    private static final int NO_KEY = OSUtils.IS_OSX ? 0xff : 0;

    private static final int MILLIS_WITHIN_SEQUENCE = 40;
    private static final int USUAL_COLUMNS = 80;
    private static final int USUAL_ROWS = 24;

    private final Terminal terminal;
    private final Attributes original;
    private final String farewell;
    private final Thread hook = new Thread(this::restore, "lifeform-terminal");
    private List<AttributedString> shown = List.of();
    private boolean restored;

    record Dimensions(int columns, int rows) {}

    private FullScreen(Terminal terminal) {
        this.terminal = terminal;
        this.original = terminal.getAttributes();
        this.farewell = code(Capability.exit_attribute_mode)
                + code(Capability.enter_am_mode)
                + code(Capability.cursor_normal)
                + code(Capability.exit_ca_mode);
        Runtime.getRuntime().addShutdownHook(hook);
        takeOver();
    }

    /** Enters full-screen mode, or returns empty if standard output is not a terminal that can move its cursor. */
    static Optional<FullScreen> open() {
        try {
            // Standard output must be a terminal. JLine is allowed to open /dev/tty, so that keys work when the pattern
            // is piped in, and without this check it would do so even when the output is piped.
            if (!Terminals.isTerminal(SystemStream.Output)) {
                return Optional.empty();
            }
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .devTty(true)
                    .dumb(false)
                    // Signals are left to Java, which runs the shutdown hook and gives Ctrl-C its usual exit status.
                    .nativeSignals(false)
                    .graphemeCluster(false)
                    .encoding(StandardCharsets.UTF_8)
                    .stdoutEncoding(StandardCharsets.UTF_8)
                    .build();
            if (terminal.getStringCapability(Capability.cursor_address) == null) {
                terminal.close();
                return Optional.empty();
            }
            return Optional.of(new FullScreen(terminal));
        } catch (IOException | IllegalStateException notATerminal) {
            return Optional.empty();
        }
    }

    private synchronized void takeOver() {
        if (restored) {
            return;
        }
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        // Ctrl-Z and Ctrl-\ are switched off, because they would return to the shell without restoring the terminal.
        raw.setControlChar(Attributes.ControlChar.VSUSP, NO_KEY);
        raw.setControlChar(Attributes.ControlChar.VQUIT, NO_KEY);
        terminal.setAttributes(raw);
        write(code(Capability.enter_ca_mode) + code(Capability.cursor_invisible) + code(Capability.exit_am_mode));
    }

    private String code(Capability capability, Object... parameters) {
        String code = terminal.getStringCapability(capability);
        return code == null ? "" : Curses.tputs(code, parameters);
    }

    private void write(String text) {
        terminal.writer().write(text);
        terminal.flush();
    }

    /** Returns how many colours the terminal has: 2^24 if COLORTERM says so, and 0 if the user has set NO_COLOR. */
    int colours() {
        Integer most = terminal.getNumericCapability(Capability.max_colors);
        if (StringUtils.isNotEmpty(System.getenv("NO_COLOR")) || most == null || most < 8) {
            return 0;
        }
        String kind = System.getenv("COLORTERM");
        return "truecolor".equals(kind) || "24bit".equals(kind) ? 1 << 24 : Math.min(256, most);
    }

    Dimensions dimensions() {
        try {
            Size size = terminal.getSize();
            if (size.getColumns() > 0 && size.getRows() > 0) {
                return new Dimensions(size.getColumns(), size.getRows());
            }
        } catch (IOError | IllegalStateException gone) {
            restore();
        }
        return new Dimensions(USUAL_COLUMNS, USUAL_ROWS);
    }

    /** Makes the next {@link #show} redraw every row of the screen, as is needed after the terminal is resized. */
    synchronized void forget() {
        shown = List.of();
    }

    /** Redraws the rows that have changed since the last call. Each row must be as wide as the screen. */
    synchronized void show(List<AttributedString> rows, int colours) {
        if (restored) {
            return;
        }
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows.size(); row++) {
            if (row >= shown.size() || !rows.get(row).equals(shown.get(row))) {
                text.append(code(Capability.cursor_address, row, 0));
                text.append(rows.get(row).toAnsi(Math.max(8, colours), AttributedString.ForceMode.None));
            }
        }
        shown = new ArrayList<>(rows);
        try {
            write(text.toString());
        } catch (IllegalStateException gone) {
            restore();
        }
    }

    /** Waits for a key, and returns its character or escape sequence. Returns "" if no key comes in time. */
    String readKey(long millis) {
        try {
            NonBlockingReader reader = terminal.reader();
            int first = reader.read(millis);
            if (first < 0) {
                return first == NonBlockingReader.EOF ? END : "";
            }
            StringBuilder key = new StringBuilder().append((char) first);
            while (first == ESCAPE && !isWhole(key)) {
                int next = reader.read(MILLIS_WITHIN_SEQUENCE);
                if (next < 0) {
                    break;
                }
                key.append((char) next);
            }
            return key.toString();
        } catch (IOException | IOError | IllegalStateException gone) {
            return END;
        }
    }

    private static boolean isWhole(CharSequence sequence) {
        char last = sequence.charAt(sequence.length() - 1);
        return sequence.length() == 2 ? last != '[' && last != 'O' : sequence.length() > 2 && last >= '@';
    }

    private synchronized void restore() {
        if (restored) {
            return;
        }
        restored = true;
        try {
            // The codes that restore the screen bypass JLine, whose own shutdown hook may have closed its writer.
            new FileOutputStream(FileDescriptor.out).write(farewell.getBytes(StandardCharsets.UTF_8));
            terminal.setAttributes(original);
            terminal.close();
        } catch (IOException | IOError | IllegalStateException gone) {
            // The error is ignored: the terminal has gone, or JLine's own shutdown hook has already restored it.
        }
    }

    @Override
    public void close() {
        restore();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            // Java is already shutting down, so the hook cannot be removed. Restoring the terminal twice is harmless.
        }
    }
}
