package org.lifeform.game;

import org.lifeform.game.internal.Interfaces;

/**
 * Shows a game, and sets its pace. To be found by name, an implementation is registered with
 * {@link java.util.ServiceLoader}; its constructor should then do no work, since a search creates every one.
 */
@FunctionalInterface
public interface UserInterface {
    /**
     * Shows the game's current generation and those that follow, and returns when the showing is over. It steps the
     * game with {@link Game#evolve} or through {@link Game#universe}, on one thread at a time.
     */
    void play(Game game, Playback playback);

    /** Returns the name by which {@link #named} finds it. */
    default String name() {
        return getClass().getSimpleName();
    }

    /** Finds {@code "Text"}, {@code "Graphic"}, {@code "Terminal"} or another registered interface, in any case. */
    static UserInterface named(String name) {
        return Interfaces.find(name);
    }
}
