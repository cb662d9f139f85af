package org.lifeform.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.page.ViewerScript;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Camera;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.history.Area;
import org.lifeform.viewer.history.Timeline;

/** One pattern that is open in the web page: its simulation, with the latest scene and messages from it. */
final class OpenPattern implements Simulation.Screen {
    /** The greatest width of a cell in pixels when the view is fitted to a pattern on the plane. */
    static final int CELL_FOR_WATCHING = 16;

    private static final int CELL_FOR_DRAWING = 20;

    final Simulation simulation;
    final Screenplay screenplay;

    /** The sentences for the user that the page has not yet been sent. */
    final List<String> notices = new ArrayList<>();

    /** The state that the user draws with, or 0 for the rule's first live state. */
    int chosenState;

    @Nullable
    Area picked;

    private final Game game;
    private final boolean forDrawing;
    private @Nullable Timeline timeline;
    private @Nullable Scene scene;

    OpenPattern(Pattern pattern, ViewerScript script, Camera camera, boolean forDrawing) {
        this.game = new Game(pattern, (played, playback) -> {});
        this.simulation = new Simulation(game, Playback.openEnded(), camera, this);
        this.screenplay = new Screenplay(script, pattern);
        this.forDrawing = forDrawing;
        simulation.ask(own -> timeline = own);
        screenplay.setSpeed(simulation);
        setFirstView();
    }

    /** Resizes the view. If the pattern was opened while hidden, and so had no size, the view is fitted to it now. */
    void resize(int width, int height) {
        boolean wasHidden = simulation.camera().width() == 1;
        simulation.resize(width, height);
        if (wasHidden) {
            setFirstView();
        }
    }

    private void setFirstView() {
        simulation.fit(forDrawing ? CELL_FOR_DRAWING : CELL_FOR_WATCHING);
        simulation.obeyCommands();
        if (forDrawing && universe().board().isPlane()) {
            // A pan by nothing stops the camera from following the cells, so the view holds still for drawing.
            simulation.pan(0, 0);
        }
        screenplay.setView(simulation);
    }

    @Override
    public void show(Scene latest) {
        scene = latest;
    }

    @Override
    public void tell(String notice) {
        notices.add(notice);
    }

    /** Returns the latest scene to paint, or null if the simulation has not run yet. */
    @Nullable
    Scene scene() {
        return scene;
    }

    /** Returns the cells as they are now, without first carrying out any queued commands. */
    Universe universe() {
        return game.universe();
    }

    /** Carries out the user's queued commands, and then returns the pattern's cells and history. */
    Timeline timeline() {
        simulation.obeyCommands();
        return Objects.requireNonNull(timeline);
    }

    int pencilState() {
        int state = chosenState < universe().rule().stateCount() ? chosenState : 0;
        return state > 0
                ? state
                : universe().rule().types().isEmpty() ? 1 : universe().rule().state(0, true);
    }
}
