package org.lifeform.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.lifeform.analysis.internal.Simplification;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.engine.EngineOptions;
import org.lifeform.pattern.Pattern;

/**
 * One way in which two objects meet, and what comes of it.
 *
 * @param first the first object, just as it was given
 * @param second the second object, turned and moved to where it must be shortly before the two touch
 * @param outcome what the two do together, with generations counted from this position
 */
public record Collision(Pattern first, Pattern second, Identification outcome) {
    /** The word for what a collision leaves if every cell dies. */
    public static final String NOTHING = "nothing";

    /** Returns both objects, before they touch. */
    public Pattern pattern() {
        return first.plus(second);
    }

    /** Returns the objects that are left, commonest first. The list is empty if they died out, or did not settle. */
    public List<CensusEntry> census() {
        return outcome.census().orElse(List.of());
    }

    /** Tells whether an object is among those that are left. It is given by name or apgcode, or as {@link #NOTHING}. */
    public boolean leaves(String object) {
        return object.equalsIgnoreCase(NOTHING)
                ? outcome.kind() == Identification.Kind.DIES_OUT
                : census().stream().anyMatch(entry -> entry.isCalled(object));
    }

    /** Tells whether exactly these objects are left, and no others. Name an object twice to ask for two of it. */
    public boolean leavesOnly(String... objects) {
        long count = census().stream().mapToLong(CensusEntry::count).sum();
        return Stream.of(objects).allMatch(this::leaves)
                && (count == 0 || count == objects.length)
                && census().stream()
                        .allMatch(entry -> entry.count()
                                == Stream.of(objects).filter(entry::isCalled).count());
    }

    /** Tells whether the first object vanishes, and the second goes on as if nothing had happened, as an eater does. */
    public boolean isEaten() {
        long time = outcome.generation().longValue();
        Stepper stepper = new Stepper(EngineOptions.defaults(), () -> false);
        return outcome.settlesAt().isPresent()
                && stepper.after(Simplification.of(pattern()), time)
                        .equals(stepper.after(Simplification.of(second), time));
    }
}
