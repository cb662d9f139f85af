package org.lifeform.bench.window;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Rectangle;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import org.jspecify.annotations.Nullable;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Speed;
import org.lifeform.window.Background;
import org.lifeform.window.canvas.BoardCanvas;

/** Controls Lifeform's open window through its menus, and watches what the window paints. */
final class Remote {
    private final JFrame frame;
    private final BoardCanvas canvas;
    private @Nullable Scene scene;
    private long paintedAt;
    private long frames;

    /** A reading at one moment: the clock, how many frames have shown a new generation, and the generation shown. */
    record Tally(long nanos, long frames, BigInteger generation) {}

    /** Waits for the window to open. Throws if the game that should open it fails first. */
    Remote(CompletableFuture<Void> playing) throws InterruptedException {
        Optional<Frame> open = Optional.empty();
        while (open.isEmpty()) {
            Thread.sleep(50);
            playing.getNow(null);
            open = Background.onEventThread(() ->
                    Stream.of(Frame.getFrames()).filter(Component::isShowing).findFirst());
        }
        frame = (JFrame) open.get();
        canvas = Stream.of(frame.getContentPane().getComponents())
                .filter(BoardCanvas.class::isInstance)
                .map(BoardCanvas.class::cast)
                .findFirst()
                .orElseThrow();
        canvas.addPropertyChangeListener(BoardCanvas.PAINTED, event -> painted((Scene) event.getNewValue()));
    }

    private synchronized void painted(Scene next) {
        frames += scene == null || !scene.generation().equals(next.generation()) ? 1 : 0;
        scene = next;
        paintedAt = System.nanoTime();
        notifyAll();
    }

    private synchronized Scene await(Predicate<Scene> condition) throws InterruptedException {
        while (scene == null || !condition.test(scene)) {
            wait();
        }
        return scene;
    }

    void choose(String command) {
        JMenuBar bar = frame.getJMenuBar();
        EventQueue.invokeLater(() -> IntStream.range(0, bar.getMenuCount())
                .mapToObj(bar::getMenu)
                .flatMap(menu -> IntStream.range(0, menu.getItemCount()).mapToObj(menu::getItem))
                .filter(item -> item != null && item.getText().equals(command))
                .findFirst()
                .orElseThrow()
                .doClick(0));
    }

    /** Resizes the window so that its drawing area has this size in pixels, and zooms to fit the pattern. */
    void resizeBoard(int width, int height) throws InterruptedException {
        boolean fits = Background.onEventThread(() -> {
            frame.setLocation(0, 0);
            frame.setSize(
                    frame.getWidth() - canvas.getWidth() + width, frame.getHeight() - canvas.getHeight() + height);
            Rectangle screen = frame.getGraphicsConfiguration().getBounds();
            return frame.getWidth() <= screen.width && frame.getHeight() <= screen.height;
        });
        if (!fits) {
            System.err.println("The window is larger than this screen, so part of it is never drawn.");
        }
        Thread.sleep(1000);
        choose("Fit");
    }

    int shrink() throws InterruptedException {
        return await(any -> true).visible().frame().viewport().shrink();
    }

    void zoomIn() throws InterruptedException {
        int before = shrink();
        choose("Zoom In");
        await(now -> now.visible().frame().viewport().shrink() < before);
    }

    void setSpeed(Speed speed) throws InterruptedException {
        int notches = speed.level() - await(any -> true).motion().speed().level();
        for (int notch = 0; notch < Math.abs(notches); notch++) {
            choose(notches > 0 ? "Faster" : "Slower");
        }
        await(now -> now.motion().speed().equals(speed));
    }

    /** Chooses Play or Pause, and returns the milliseconds until the window painted the new state. */
    synchronized double playOrPause(boolean playing) throws InterruptedException {
        long asked = System.nanoTime();
        choose("Play or Pause");
        await(now -> now.motion().playing() == playing);
        return (paintedAt - asked) / 1e6;
    }

    synchronized Tally tally() throws InterruptedException {
        BigInteger generation = await(any -> true).generation();
        return new Tally(System.nanoTime(), frames, generation);
    }
}
