package org.lifeform.game;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.text.Suggestions;

/**
 * Shows a game, and sets its pace. To be found by name, an implementation is registered with {@link
 * java.util.ServiceLoader}; its constructor should do no work, since looking up a name creates an instance of every
 * registered implementation.
 */
@FunctionalInterface
public interface UserInterface {
    /**
     * Shows the game's current generation and those that follow, and returns when the showing is over. It steps the
     * game with {@link Game#evolve} or through {@link Game#universe}, on one thread at a time.
     */
    void play(Game game, Playback playback);

    /** Returns the name by which {@link #named} finds this interface. */
    default String name() {
        return getClass().getSimpleName();
    }

    /** Finds {@code "Text"}, {@code "Graphic"}, {@code "Terminal"} or another registered interface, ignoring case. */
    static UserInterface named(String name) {
        List<UserInterface> known = new ArrayList<>(List.of(new TextInterface()));
        ServiceLoader.load(UserInterface.class).forEach(known::add);
        for (UserInterface candidate : known) {
            if (candidate.name().equalsIgnoreCase(name)) {
                return candidate;
            }
        }
        // The Graphic and Terminal interfaces are in another jar, so that the library needs neither Swing nor JLine.
        List<String> names = Stream.concat(known.stream().map(UserInterface::name), Stream.of("Graphic", "Terminal"))
                .distinct()
                .toList();
        throw new LifeException(names.stream()
                .filter(name::equalsIgnoreCase)
                .findAny()
                .map(absent -> "the " + absent + " interface is not on the class path: add org.lifeform:lifeform-app")
                .orElse("unknown interface \"" + name + "\"." + Suggestions.didYouMean(name, names)
                        + " The interfaces are " + String.join(", ", names) + "."));
    }
}
