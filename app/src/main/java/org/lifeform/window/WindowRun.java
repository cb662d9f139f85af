package org.lifeform.window;

import java.awt.EventQueue;
import java.awt.SecondaryLoop;
import java.awt.Toolkit;
import java.util.concurrent.CompletableFuture;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.viewer.Futures;

/** Opens a window, and steps its game on the calling thread until it closes. */
final class WindowRun {
    private WindowRun() {}

    static void play(Game game, Playback playback) {
        if (EventQueue.isDispatchThread()) {
            playFromEventThread(game, playback);
            return;
        }
        LifeWindow window = Futures.await(CompletableFuture.supplyAsync(LifeWindow::new, EventQueue::invokeLater));
        try {
            window.run(game, playback);
        } finally {
            Futures.await(CompletableFuture.runAsync(window::dispose, EventQueue::invokeLater));
        }
    }

    /** As a modal dialog does, this keeps events flowing while the caller waits. */
    private static void playFromEventThread(Game game, Playback playback) {
        SecondaryLoop waiting =
                Toolkit.getDefaultToolkit().getSystemEventQueue().createSecondaryLoop();
        CompletableFuture<Void> run = CompletableFuture.runAsync(() -> play(game, playback), Background.THREADS);
        CompletableFuture<Boolean> ended = run.handleAsync((nothing, fault) -> waiting.exit(), EventQueue::invokeLater);
        waiting.enter();
        Futures.await(ended);
        Futures.await(run);
    }
}
