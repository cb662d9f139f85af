package org.lifeform.bench;

import java.util.List;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identifier;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;

/**
 * A benchmark that collides pairs of gliders through the library and counts the objects left. Its argument is the
 * number of rounds of {@link #PAIRS_IN_ROUND} pairs. The lifelib program that it is compared with runs the same pairs
 * for 1,024 generations, by which time all have settled, and prints a line of the same form.
 */
public final class CollisionLoop {
    static final int PAIRS_IN_ROUND = 2 * 4 * 17;

    private CollisionLoop() {}

    public static void main(String[] arguments) {
        Pattern glider = Patterns.parse("bo$2bo$3o!");
        long started = System.nanoTime();

        long objects = 0;
        for (int round = 0; round < Integer.parseInt(arguments[0]); round++) {
            int back = round % 20;
            for (int pair = 0; pair < PAIRS_IN_ROUND; pair++) {
                Pattern other = after(glider, pair / 17 % 4);
                int lane = pair % 17 - 8;
                Pattern placed = pair < PAIRS_IN_ROUND / 2
                        ? other.flippedLeftRight().moved(16 + 2 * back + lane, 0)
                        : other.turned(2).moved(12 + back + lane, 12 + back);
                Pattern both = glider.plus(placed).moved(round / 20, 0);
                objects += Identifier.identify(both).census().orElse(List.of()).stream()
                        .mapToLong(CensusEntry::count)
                        .sum();
            }
        }
        System.out.println("objects " + objects + " seconds " + (System.nanoTime() - started) / 1e9);
    }

    private static Pattern after(Pattern pattern, long generations) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(generations);
            return universe.snapshot();
        }
    }
}
