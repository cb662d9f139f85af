package org.lifeform.terminal;

import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.picture.Colouring;
import org.lifeform.terminal.FullScreen.Dimensions;
import org.lifeform.text.Numbers;
import org.lifeform.viewer.Camera;
import org.lifeform.viewer.Futures;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Wording;

/** Reads keys and redraws the screen on the calling thread, while the simulation runs on another. */
final class TerminalGame implements Simulation.Screen {
    private static final int MILLIS_BETWEEN_LOOKS = 15;
    private static final String ESCAPE = "\u001b";

    private final FullScreen screen;
    private final Simulation simulation;
    private final int colours;
    private final TerminalColours styles;
    private Dimensions size;
    private volatile String notice = "";
    private volatile boolean stale;
    private boolean help;

    /** The digits typed so far at the Go to Generation prompt, or null if that prompt is not open. */
    private @Nullable String typed;

    TerminalGame(FullScreen screen, Game game, Playback playback) {
        this.screen = screen;
        this.colours = screen.colours();
        this.styles = new TerminalColours(colours);
        this.size = screen.dimensions();
        this.simulation = new Simulation(game, playback, resized(Camera.of(CellGlyphs.CELL_SIZES), size), this);
    }

    private static Camera resized(Camera camera, Dimensions size) {
        return camera.resized(
                size.columns() * CellGlyphs.ACROSS, (size.rows() - ScreenLayout.ROWS_UNDER_BOARD) * CellGlyphs.DOWN);
    }

    void run() {
        CompletableFuture<Void> running =
                CompletableFuture.runAsync(simulation::run, job -> new Thread(job, "lifeform-simulation").start());
        try {
            while (!running.isDone() && obey(screen.readKey(MILLIS_BETWEEN_LOOKS))) {
                followResize();
                redraw();
            }
        } finally {
            simulation.close();
        }
        Futures.await(running);
    }

    private void followResize() {
        Dimensions now = screen.dimensions();
        if (!now.equals(size)) {
            size = now;
            screen.forget();
            Camera fitted = resized(simulation.camera(), now);
            simulation.resize(fitted.width(), fitted.height());
            stale = true;
        }
    }

    private void redraw() {
        if (stale) {
            stale = false;
            String foot = typed != null ? "Go to generation (Enter, or Esc to cancel): " + typed + "_" : notice;
            ScreenLayout layout =
                    new ScreenLayout(simulation.scene(), simulation.camera().view(), styles, size);
            screen.show(layout.lines(help, foot), colours);
        }
    }

    /** Acts on a key, and returns false to quit. */
    private boolean obey(String key) {
        if (key.isEmpty() || key.equals(FullScreen.END)) {
            return key.isEmpty();
        }
        stale = true;
        notice = "";
        if (typed != null) {
            type(typed, key);
        } else if (key.equalsIgnoreCase("q") || (key.equals(ESCAPE) && !help)) {
            return false;
        } else if (help) {
            help = false;
        } else {
            command(key);
        }
        return true;
    }

    private void command(String key) {
        // An arrow key sends ESC [ A or ESC O A, with B, C or D for the other arrows. Shift or Ctrl adds numbers before
        // the last letter.
        String name = key.startsWith(ESCAPE) && key.length() > 2
                ? "arrow " + key.charAt(key.length() - 1)
                : key.toLowerCase(Locale.ROOT);
        switch (name) {
            case " ", "p" -> simulation.playOrPause();
            case "n", "." -> simulation.step(1);
            case "b", "," -> simulation.step(-1);
            case "r" -> simulation.reset();
            case "]" -> simulation.changeSpeed(speed -> speed.plus(1));
            case "[" -> simulation.changeSpeed(speed -> speed.plus(-1));
            case "+", "=" -> simulation.zoom(camera -> camera.zoomed(1));
            case "-", "_" -> simulation.zoom(camera -> camera.zoomed(-1));
            case "arrow A", "k" -> simulation.nudge(0, -1);
            case "arrow B", "j" -> simulation.nudge(0, 1);
            case "arrow C", "l" -> simulation.nudge(1, 0);
            case "arrow D", "h" -> simulation.nudge(-1, 0);
            case "f" -> simulation.fit();
            case "c" -> simulation.toggleFollowing();
            case "a" -> toggleAges();
            case "g" -> typed = "";
            case "?" -> help = true;
            case "\f" -> screen.forget();
            default -> notice = "That key does nothing. Press ? for help, or q to quit.";
        }
    }

    private void toggleAges() {
        boolean byAge = simulation.scene().visible().colouring() == Colouring.AGE;
        simulation.colourBy(byAge ? Colouring.TYPE : Colouring.AGE);
        notice = !styles.hasColour()
                ? "There are no colours here to show ages in."
                : byAge ? "Coloured by type." : "Coloured by age.";
    }

    private void type(String sofar, String key) {
        switch (key) {
            case ESCAPE -> typed = null;
            case "\b", "\u007f" -> typed = sofar.substring(0, Math.max(0, sofar.length() - 1));
            case "\r", "\n" -> {
                typed = null;
                try {
                    simulation.goTo(Numbers.count(sofar));
                } catch (LifeException refusal) {
                    notice = Wording.sentence(refusal);
                }
            }
            default -> typed = key.charAt(0) >= ' ' && key.charAt(0) <= '~' ? sofar + key : sofar;
        }
    }

    @Override
    public void show(Scene next) {
        stale = true;
    }

    @Override
    public void tell(String sentence) {
        notice = sentence;
        stale = true;
    }
}
