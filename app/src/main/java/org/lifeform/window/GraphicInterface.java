package org.lifeform.window;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.SecondaryLoop;
import java.awt.Toolkit;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.Format;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.UserInterface;
import org.lifeform.rule.CellType;
import org.lifeform.rule.RuleSearch;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.Futures;

/** The {@code "Graphic"} interface: a window in which to watch and edit a game. */
public record GraphicInterface(
        List<CellType> types, RuleSearch tables, @Nullable DocumentFile file) implements UserInterface {

    /** Creates the interface with only the built-in cell types. {@link java.util.ServiceLoader} calls this. */
    public GraphicInterface() {
        this(List.of(), RuleSearch.STANDARD, null);
    }

    /**
     * Creates the interface with the user's own cell types and rule tables. If the pattern was read from a file, the
     * last three arguments give that file's path, its format and the time when it was last modified.
     */
    public GraphicInterface(
            List<CellType> types, RuleSearch tables, @Nullable Path file, @Nullable Format format, long modified) {
        this(types, tables, file == null ? null : new DocumentFile(file, format, modified));
    }

    @Override
    public String name() {
        return "Graphic";
    }

    /** Opens the window, and returns when it closes. The game is left at the generation that was last shown. */
    @Override
    public void play(Game game, Playback playback) {
        checkDisplay();
        if (EventQueue.isDispatchThread()) {
            playFromEventThread(game, playback);
            return;
        }
        LifeWindow window = Background.onEventThread(LifeWindow::new);
        try {
            // A pattern from a file starts paused, as it was saved, unless the user gave a number of generations.
            boolean startsPaused = file != null && playback.generations().isEmpty();
            window.run(this, game, startsPaused ? Playback.of(BigInteger.ZERO) : playback);
        } finally {
            Futures.await(CompletableFuture.runAsync(window::dispose, EventQueue::invokeLater));
        }
    }

    /** Waits for the window to close without blocking Swing's events, in the way that a modal dialog does. */
    private void playFromEventThread(Game game, Playback playback) {
        SecondaryLoop waiting =
                Toolkit.getDefaultToolkit().getSystemEventQueue().createSecondaryLoop();
        CompletableFuture<Void> run = CompletableFuture.runAsync(() -> play(game, playback), Background.THREADS)
                .whenCompleteAsync((nothing, fault) -> waiting.exit(), EventQueue::invokeLater);
        waiting.enter();
        Futures.await(run);
    }

    private static void checkDisplay() {
        String advice = "; use --ui terminal to play in the terminal";
        try {
            if (GraphicsEnvironment.isHeadless()) {
                throw new LifeException("there is no display to open a window on").advising(advice);
            }
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError | LinkageError unreachable) {
            throw new LifeException("there is no display that this Java can reach to open a window on", unreachable)
                    .advising(advice);
        }
    }
}
