package org.lifeform.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifeform.analysis.Drawings.BLOCK;
import static org.lifeform.analysis.Drawings.GLIDER;
import static org.lifeform.analysis.Drawings.LIGHTWEIGHT;
import static org.lifeform.analysis.Drawings.R_PENTOMINO;
import static org.lifeform.analysis.Drawings.life;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.engine.Universe;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

class CollisionsTest {
    private static final Pattern EATER = life("OO/O.O/..O/..OO");

    private static boolean isHeadOn(Collision collision) {
        Identification one = Identifier.identify(collision.first());
        Identification other = Identifier.identify(collision.second());
        return one.dx().orElseThrow() == -other.dx().orElseThrow()
                && one.dy().orElseThrow() == -other.dy().orElseThrow();
    }

    private static Pattern after(Pattern pattern, long generations) {
        try (Universe universe = Universe.of(pattern)) {
            universe.advance(generations);
            return universe.snapshot();
        }
    }

    /** The figures are those of the Life Lexicon's entry "2-glider collision". */
    @Test
    void twoGlidersMeetInTheLexiconsWays() {
        Map<Boolean, List<Collision>> byAngle = Collisions.of(life(GLIDER), life(GLIDER)).stream()
                .collect(Collectors.partitioningBy(CollisionsTest::isHeadOn));

        assertThat(byAngle.get(false)).hasSize(38);
        assertThat(byAngle.get(true)).hasSize(33);
        for (String row : List.of(
                "nothing 11 17",
                "beehive 1 0",
                "blinker 2 1",
                "block 3 3",
                "boat 0 1",
                "eater 1 0",
                "glider 1 1",
                "loaf 0 1",
                "pond 1 1",
                "beehive,beehive,beehive,beehive 3 2")) {
            String[] words = row.split(" ", -1);
            Predicate<Collision> leavesIt = collision -> collision.leavesOnly(words[0].split(",", -1));
            assertThat(byAngle.get(false)).as(row).filteredOn(leavesIt).hasSize(Integer.parseInt(words[1]));
            assertThat(byAngle.get(true)).as(row).filteredOn(leavesIt).hasSize(Integer.parseInt(words[2]));
        }
    }

    @Test
    void itFindsWhereAnEaterMustSit() {
        Pattern glider = life(GLIDER).moved(1000, -77);
        List<Collision> eaten =
                Collisions.of(glider, EATER).stream().filter(Collision::isEaten).toList();

        assertThat(eaten).isNotEmpty().allSatisfy(collision -> {
            assertThat(collision.first()).isEqualTo(glider);
            assertThat(collision.pattern().parts()).hasSize(2);
            assertThat(after(collision.pattern(), 100)).isEqualTo(collision.second());
        });
    }

    /**
     * Compares with plain trial: the second object in every orientation and phase, at every place in a square round the
     * first one's path. Each trial in which the two affect each other must end as one of the listed collisions does.
     */
    @ParameterizedTest
    @CsvSource({
        "B3/S23, " + LIGHTWEIGHT + ", OOO, -22, 0",
        "B36/S23, " + GLIDER + ", " + LIGHTWEIGHT + ", 14, 14",
        "B3/S23, OOO, " + GLIDER + ", 12, 12"
    })
    void noWayToMeetIsMissed(String rule, String one, String other, int x, int y) {
        Pattern first = life(one).withRule(Rule.parse(rule));
        Pattern second = life(other).withRule(Rule.parse(rule));
        List<Collision> listed = Collisions.of(first, second).stream().toList();
        Set<List<CensusEntry>> outcomes = listed.stream().map(Collision::census).collect(Collectors.toSet());
        Random random = new Random(1);
        int met = 0;
        for (int trial = 0; trial < 300; trial++) {
            Pattern turned = after(random.nextBoolean() ? second : second.flippedLeftRight(), random.nextInt(4))
                    .turned(random.nextInt(4));
            Pattern placed = turned.normalised()
                    .moved(x + random.nextInt(13) - 6, y + random.nextInt(13) - 6)
                    .withGeneration(BigInteger.ZERO);
            if (!after(first.plus(placed), 200).equals(after(first, 200).plus(after(placed, 200)))) {
                met++;
                assertThat(outcomes)
                        .contains(
                                Identifier.identify(first.plus(placed)).census().orElse(List.of()));
            }
        }
        assertThat(met).isGreaterThan(20);
    }

    @Test
    void aRuleWhoseSymmetriesAreUnknownOrThatHasMarksGivesTheSameCollisions() {
        for (String rule : List.of("B3/S23", "LifeHistory", "R1,C2,S2-3,B3,NW111101111")) {
            Collisions collisions = Collisions.of(
                    life(GLIDER).withRule(Rule.parse(rule)), life(BLOCK).withRule(Rule.parse(rule)));

            assertThat(collisions.size()).as(rule).isEqualTo(6);
        }
    }

    @Test
    void whatCannotCollideIsRefusedWithTheCause() {
        assertThatThrownBy(() -> Collisions.of(life(BLOCK), EATER))
                .hasMessageContaining("neither object is a spaceship");
        assertThatThrownBy(() -> Collisions.of(life(GLIDER), life(R_PENTOMINO)))
                .hasMessageContaining("the second pattern is not a still life");
        assertThatThrownBy(() -> Collisions.of(life(GLIDER), life(BLOCK).withRule(Rule.parse("B36/S23"))))
                .hasMessageContaining("B3/S23 and B36/S23");
        assertThatThrownBy(() ->
                        Collisions.of(life(GLIDER), life(BLOCK).plus(life(BLOCK).moved(1L << 40, 0))))
                .hasMessageContaining("limit");
    }
}
