package org.lifeform.game.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.lifeform.LifeException;
import org.lifeform.game.TextInterface;
import org.lifeform.game.UserInterface;
import org.lifeform.text.Suggestions;

/** Finds a user interface by its name. */
public final class Interfaces {
    /** These live outside the library, so that it needs neither Swing nor JLine. */
    private static final List<String> IN_THE_APP = List.of("Graphic", "Terminal");

    private Interfaces() {}

    public static UserInterface find(String name) {
        UserInterface text = new TextInterface();
        if (text.name().equalsIgnoreCase(name)) {
            return text;
        }
        Set<String> names = new LinkedHashSet<>(List.of(text.name()));
        for (UserInterface candidate : ServiceLoader.load(UserInterface.class)) {
            if (candidate.name().equalsIgnoreCase(name)) {
                return candidate;
            }
            names.add(candidate.name());
        }
        for (String absent : IN_THE_APP) {
            if (absent.equalsIgnoreCase(name)) {
                throw new LifeException(
                        "the " + absent + " interface is not on the class path: add org.lifeform:lifeform-app");
            }
            names.add(absent);
        }
        throw new LifeException("unknown interface \"" + name + "\"." + Suggestions.didYouMean(name, List.copyOf(names))
                + " The interfaces are " + String.join(", ", names) + ".");
    }
}
