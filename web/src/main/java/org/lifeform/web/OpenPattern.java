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

/** One pattern being played in the page: its simulation, and what that has last shown and said. */
final class OpenPattern implements Simulation.Screen {
    /** The most pixels along a cell when the view is fitted to a pattern on the plane. */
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

    /** Gives the screen another size. A player that was hidden when it was opened gets its first view only now. */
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
            // Any pan stops the camera from following the cells.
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

    /** Returns the latest scene, or null before the first turn. */
    @Nullable
    Scene scene() {
        return scene;
    }

    /** Returns the cells as the last turn left them. */
    Universe universe() {
        return game.universe();
    }

    /** Returns the timeline, after all that the user has asked for has been done to it. */
    Timeline timeline() {
        simulation.obeyCommands();
        return Objects.requireNonNull(timeline);
    }

    /** Returns the state that the user draws with. */
    int pencilState() {
        int state = chosenState < universe().rule().stateCount() ? chosenState : 0;
        return state > 0
                ? state
                : universe().rule().types().isEmpty() ? 1 : universe().rule().state(0, true);
    }
}
