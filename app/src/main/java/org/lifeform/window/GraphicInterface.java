package org.lifeform.window;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import org.lifeform.LifeException;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.UserInterface;

/** The {@code "Graphic"} interface: a window in which to watch and edit a game. */
public final class GraphicInterface implements UserInterface {
    /** For {@link java.util.ServiceLoader}. */
    public GraphicInterface() {}

    @Override
    public String name() {
        return "Graphic";
    }

    /** Returns when the window has closed, leaving the game as the window last showed it. */
    @Override
    public void play(Game game, Playback playback) {
        checkDisplay();
        WindowRun.play(game, playback);
    }

    private static void checkDisplay() {
        String advice = " to open a window on; use --ui terminal to play in the terminal";
        try {
            if (GraphicsEnvironment.isHeadless()) {
                throw new LifeException("there is no display" + advice);
            }
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (AWTError | LinkageError unreachable) {
            throw new LifeException("there is no display that this Java can reach" + advice, unreachable);
        }
    }
}
