package org.lifeform.terminal;

import java.util.Optional;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.UserInterface;

/** The {@code "Terminal"} interface: a full-screen, interactive view in a text terminal. */
public final class TerminalInterface implements UserInterface {

    @Override
    public String name() {
        return "Terminal";
    }

    /** Plays until the user quits. If there is no terminal to draw on, it uses the Text interface instead. */
    @Override
    public void play(Game game, Playback playback) {
        Optional<FullScreen> screen = FullScreen.open();
        if (screen.isEmpty()) {
            System.err.println("life: warning: there is no terminal to draw on, so this is the Text interface");
            UserInterface.named("Text").play(game, playback);
            return;
        }
        try (FullScreen opened = screen.get()) {
            new TerminalGame(opened, game, playback).run();
        }
    }
}
