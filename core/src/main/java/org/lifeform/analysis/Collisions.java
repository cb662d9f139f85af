package org.lifeform.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifeform.LifeException;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Simplification;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Approaches;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;

/**
 * Every different way in which two objects can meet on the plane. At least one must be a spaceship, and the other may be
 * a spaceship, a still life or an oscillator. The second is tried in each of its orientations and phases. Two collisions
 * count as one if one is the other turned, flipped, moved or earlier.
 *
 * <pre>{@code
 * Collisions.of(glider, glider).stream().filter(collision -> collision.leavesOnly("pond")).forEach(System.out::println);
 * }</pre>
 */
public final class Collisions {
    private final Pattern first;
    private final List<CellList> seconds;
    private final Bounds box;

    private Collisions(Pattern first, List<CellList> seconds) {
        this.first = first;
        this.seconds = seconds;
        this.box = first.occupiedBounds().orElseThrow();
    }

    /**
     * Finds the collisions of two objects, without running them yet.
     *
     * @throws LifeException if their rules differ, if either is not periodic, or if neither moves
     */
    public static Collisions of(Pattern first, Pattern second) {
        return of(first, second, () -> false);
    }

    /** Finds the collisions of two objects, and throws a {@link CancellationException} if the monitor cancels. */
    public static Collisions of(Pattern first, Pattern second, Monitor monitor) {
        if (!first.rule().behavesAs(second.rule())) {
            throw new LifeException("the two objects follow different rules, " + first.rule() + " and " + second.rule())
                    .advising("; choose one for both with --rule");
        }
        Stepper stepper = new Stepper(EngineOptions.defaults(), monitor);
        Pattern one = onPlane(first, stepper);
        Pattern other = onPlane(second, stepper);
        return new Collisions(
                one, Approaches.find(Simplification.of(one.normalised()), Simplification.of(other), stepper));
    }

    /**
     * Returns an object moved to the plane, with its generation set to 0. Under a B0 rule, an object at an odd
     * generation is first stepped once, because generation 0 is even.
     */
    private static Pattern onPlane(Pattern object, Stepper stepper) {
        Pattern cells =
                object.withBoard(Board.PLANE).withName("").withAuthor("").withComments(List.of());
        boolean isOdd = cells.rule().alternates() && cells.generation().testBit(0);
        return stepper.after(cells, isOdd ? 1 : 0).withGeneration(BigInteger.ZERO);
    }

    /** Returns how many collisions there are. */
    public int size() {
        return seconds.size();
    }

    /** Returns the collisions. Each is run when it is read, for up to {@link Identifier#DEFAULT_LIMIT} generations. */
    public Stream<Collision> stream() {
        return IntStream.range(0, size())
                .mapToObj(index -> run(index, Identifier.DEFAULT_LIMIT, EngineOptions.defaults(), () -> false));
    }

    /** Runs one collision for up to {@code limit} generations and identifies the result. The first has index 0. */
    public Collision run(int index, long limit, EngineOptions options, Monitor monitor) {
        Pattern second = seconds.get(index).toPattern(first.rule(), Board.PLANE).moved(box.x(), box.y());
        return new Collision(first, second, Identifier.identify(first.plus(second), limit, options, monitor));
    }
}
