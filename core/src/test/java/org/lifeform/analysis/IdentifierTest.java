package org.lifeform.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifeform.analysis.Drawings.BLOCK;
import static org.lifeform.analysis.Drawings.GLIDER;
import static org.lifeform.analysis.Drawings.GOSPER_GUN;
import static org.lifeform.analysis.Drawings.LIGHTWEIGHT;
import static org.lifeform.analysis.Drawings.PENTADECATHLON;
import static org.lifeform.analysis.Drawings.PULSAR;
import static org.lifeform.analysis.Drawings.R_PENTOMINO;
import static org.lifeform.analysis.Drawings.life;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.analysis.Identification.Kind;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;

class IdentifierTest {
    private static Identification identify(Pattern pattern, long limit) {
        return Identifier.identify(pattern, limit, () -> false);
    }

    private static List<String> census(Identification answer) {
        return answer.census().orElseThrow().stream().map(CensusEntry::toString).toList();
    }

    private static long settlesAt(Identification answer) {
        return answer.settlesAt().orElseThrow().longValueExact();
    }

    @Test
    void theRPentominoSettlesAsPublished() {
        Identification answer = Identifier.identify(life(R_PENTOMINO));
        assertThat(answer.sentence())
                .isEqualTo("Settles into ash at generation 1103 with 116 cells: 8 blocks, 6 gliders, 4 beehives,"
                        + " 4 blinkers, a boat, a loaf and a ship.");
        assertThat(answer.period()).isEmpty();
        assertThat(answer.stopsAt()).contains(BigInteger.valueOf(1103));
    }

    @Test
    void theAcornSettlesAsPublished() {
        Identification answer = Identifier.identify(life(".O/...O/OO..OOO"));
        assertThat(settlesAt(answer)).isEqualTo(5206);
        assertThat(answer.population()).contains(BigInteger.valueOf(633));
        assertThat(String.join(", ", census(answer)))
                .isEqualTo("41 blinkers, 34 blocks, 30 beehives, 13 gliders, 8 boats, 5 loaves, 3 ships, 2 barges,"
                        + " 2 ponds, a mango");
    }

    @Test
    void theLimitIsExact() {
        Pattern diehard = life("......O/OO/.O...OOO");
        assertThat(identify(diehard, 130).sentence()).isEqualTo("Dies out at generation 130.");
        assertThat(identify(diehard, 129).sentence()).isEqualTo("Still changing at generation 129, with 2 cells.");
        assertThat(settlesAt(identify(life(R_PENTOMINO), 1103))).isEqualTo(1103);
        assertThat(identify(life(R_PENTOMINO), 1102).kind()).isEqualTo(Kind.STILL_CHANGING);
    }

    @ParameterizedTest
    @CsvSource({
        "OO/OO, xs4_33, block",
        ".OO/O..O/.OO, xs6_696, beehive",
        "OO/O.O/.O, xs5_253, boat",
        ".OO/O..O/.O.O/..O, xs7_2596, loaf",
        "OOO, xp2_7, blinker",
        ".OOO/OOO, xp2_7e, toad",
        "OO/O/...O/..OO, xp2_318c, beacon",
        PENTADECATHLON + ", xp15_4r4z4r4, pentadecathlon",
        GLIDER + ", xq4_153, glider",
        LIGHTWEIGHT + ", xq4_6frc, lightweight spaceship",
        PULSAR + ", xp3_co9nas0san9oczgoldlo0oldlogz1047210127401, pulsar",
        ".........O/.......O.O/......O.O...........OO/OO...O..O...........OO/OO....O.O/.......O.O/.........O,"
                + " xp30_w33z8kqrqk8zzzx33, queen bee shuttle",
        ".O/O.O/.O, xs4_252, tub",
        "OO/O.O/.OO, xs6_356, ship",
        ".O/O.O/.O.O/..O, xs6_25a4, barge",
        "OO/O..O/..OO, xs6_39c, aircraft carrier",
        "OO.O/O.OO, xs6_bd, snake",
        "OO/O.O/.O.O/..O, xs7_25ac, long boat",
        "OO/O.O/..O/..OO, xs7_178c, eater",
        ".OO/O..O/O..O/.OO, xs8_6996, pond",
        ".OO/O..O/.O..O/..OO, xs8_69ic, mango",
        ".O/O.O/.O.O/..O.O/...O, xs8_25ak8, long barge",
        "OO/O.O/.O.O/..OO, xs8_35ac, long ship",
        "...OO/..O.O/..O/O.O/OO, xs9_31ego, integral sign",
        "..O/.O.O/.O.O/OO.OO, xs9_4aar, hat",
        ".O/O.O/.OO/...OO/...O.O/....O, xs10_g8o652z01, boat-tie",
        "OO/O.O/.OO/...OO/...O.O/....OO, xs12_g8o653z11, ship-tie",
        "....OO/...O..O/...O.O/.OO.O/O..O/O.O/.O, xs14_g88m952z121, half-bakery",
        "..OO/.O..O/.O.OO/OO.O/O..O/.OO, xs14_69bqic, paperclip",
        "..O/O.O/.O.O/.O, xp2_2a54, clock",
        "...O/.O...O/O/O....O/OOOOO, xq4_27dee6, middleweight spaceship",
        "...OO/.O....O/O/O.....O/OOOOOO, xq4_27deee6, heavyweight spaceship"
    })
    void commonObjectsHaveTheirCodesAndNamesAndStayWhole(String picture, String apgcode, String name) {
        Identification answer = Identifier.identify(life(picture));
        assertThat(answer.apgcode()).contains(apgcode);
        assertThat(answer.name()).contains(name);
        assertThat(settlesAt(answer)).isZero();
        assertThat(answer.census().orElseThrow()).singleElement().satisfies(entry -> {
            assertThat(entry.count()).isOne();
            assertThat(entry.apgcode()).contains(apgcode);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "OO.OO/OO.OO, 0, 2 blocks",
        "OOO/.O, 9, 4 blinkers",
        "OOOOOOO, 14, 4 beehives",
        "OO/OO//OOOO/O..O, 0, a still life xs10_32qr",
        "OO.OO/OO.OO//OO.OO/OO.OO, 0, 4 blocks"
    })
    void pseudoObjectsComeApartAndOthersDoNot(String picture, long settlesAt, String census) {
        Identification answer = Identifier.identify(life(picture));
        assertThat(settlesAt(answer)).isEqualTo(settlesAt);
        assertThat(census(answer)).containsExactly(census);
    }

    @Test
    void shipsHaveASpeedAndADirection() {
        assertThat(Identifier.identify(life(GLIDER)).sentence())
                .isEqualTo("Spaceship of period 4, moving diagonally south-east at c/4: a glider (xq4_153).");
        Identification ship = Identifier.identify(life(LIGHTWEIGHT));
        assertThat(ship.sentence()).contains("orthogonally west at c/2");
        assertThat(ship.dx()).hasValue(-2);
        assertThat(ship.dy()).hasValue(0);
    }

    @Test
    void generationsCountOnFromThePatternsOwnWhereverItLies() {
        BigInteger far = BigInteger.ONE.shiftLeft(200);
        Identification answer =
                Identifier.identify(life("OO/O").moved(far, far.negate()).withGeneration(far));
        assertThat(answer.kind()).isEqualTo(Kind.STILL_LIFE);
        assertThat(answer.settlesAt()).contains(far.add(BigInteger.ONE));
        assertThat(answer.stopsAt()).contains(far.add(BigInteger.TWO));
    }

    @Test
    void aGliderThatHasFlownFarIsStillAGlider() {
        try (Universe universe = Universe.of(life(GLIDER))) {
            universe.advance(BigInteger.ONE.shiftLeft(70), () -> false);
            assertThat(Identifier.identify(universe.snapshot()).name()).contains("glider");
            assertThat(MainBody.of(universe.snapshot())).isEqualTo(universe.bounds());
        }
    }

    @Test
    void theGosperGunGrows() {
        Identification answer = Identifier.identify(life(GOSPER_GUN));
        assertThat(answer.sentence())
                .startsWith("Gun of period 30, firing a glider south-east. Growing by 5 cells every 30 generations");
        assertThat(answer.generation()).isEqualTo(100_000);
        assertThat(answer.settlesAt()).isEmpty();
    }

    @Test
    void aGunStopsGrowingWhenItsGlidersReachAnEater() {
        Pattern pattern = new Drawings(Rule.LIFE)
                .add(GOSPER_GUN, 0, 0)
                .add("OO/O.O/..O/..OO", 227, 213)
                .build();
        assertThat(identify(pattern, 150).kind()).isEqualTo(Kind.GROWING);
        Identification answer = identify(pattern, 5000);
        assertThat(answer.kind()).isEqualTo(Kind.OSCILLATOR);
        assertThat(answer.period()).hasValue(30);
    }

    @Test
    void aShipOnCourseForAFarBlockHasNotSettled() {
        Pattern doomed = new Drawings(Rule.LIFE)
                .add(GLIDER, 0, 0)
                .add(BLOCK, 1_000_000, 1_000_000)
                .build();
        Identification answer = identify(doomed, 1000);
        assertThat(answer.kind()).isEqualTo(Kind.STILL_CHANGING);
        assertThat(answer.sentence()).contains("near generation 39999");
        Pattern clear = new Drawings(Rule.LIFE)
                .add(GLIDER, 0, 0)
                .add(BLOCK, 1_000_020, 1_000_000)
                .build();
        assertThat(settlesAt(identify(clear, 1000))).isZero();
    }

    @Test
    void shipsWhosePathsCrossMeetOnlyIfTheyAreThereTogether() {
        // The glider reaches (1000, 1000) after 4000 generations, as does a ship that starts 2000 to the east of there.
        Pattern meeting = new Drawings(Rule.LIFE)
                .add(GLIDER, 0, 0)
                .add(LIGHTWEIGHT, 3000, 1000)
                .build();
        assertThat(identify(meeting, 500).settlesAt()).isEmpty();
        Pattern late = new Drawings(Rule.LIFE)
                .add(GLIDER, 0, 0)
                .add(LIGHTWEIGHT, 3100, 1000)
                .build();
        assertThat(settlesAt(identify(late, 500))).isZero();
    }

    @Test
    void oscillatorsOfSeveralPeriodsSettleBesideAnEscapingShip() {
        Pattern pattern = new Drawings(Rule.LIFE)
                .add(PENTADECATHLON, 0, 0)
                .add(PULSAR, 0, 20)
                .add("OOO", 30, 0)
                .add(GLIDER, 60, 60)
                .build();
        Identification answer = Identifier.identify(pattern);
        assertThat(settlesAt(answer)).isZero();
        assertThat(census(answer)).containsExactly("a blinker", "a pentadecathlon", "a pulsar", "a glider");
    }

    @Test
    void objectsSettleEvenIfTheWholeHasNotRepeatedByTheLimit() {
        Pattern pattern = new Drawings(Rule.LIFE)
                .add(PENTADECATHLON, 5, 5)
                .add("OOO", 30, 5)
                .build();
        Identification answer = identify(pattern.withBoard(Board.withDeadEdges(40, 20)), 0);
        assertThat(settlesAt(answer)).isZero();
        assertThat(answer.period()).hasValue(30);
    }

    @Test
    void aGliderIsAShipOnAWrappedBoardAndABlockBetweenDeadEdges() {
        for (Board board : List.of(Board.wrapped(6, 6), Board.wrapped(8, 8), Board.wrapped(1000, 1001))) {
            Identification answer = Identifier.identify(life(GLIDER).withBoard(board));
            assertThat(answer.name()).contains("glider");
            assertThat(answer.period()).hasValue(4);
        }
        Identification stuck = Identifier.identify(life(GLIDER).withBoard(Board.withDeadEdges(8, 8)));
        assertThat(stuck.sentence()).isEqualTo("Becomes, at generation 23, a still life of 4 cells: a block (xs4_33).");
    }

    @Test
    void aShipThatMissesABlockRoundAWrappedBoardComesHome() {
        Pattern pattern =
                new Drawings(Rule.LIFE).add(GLIDER, 0, 0).add(BLOCK, 20, 0).build();
        Identification answer = Identifier.identify(pattern.withBoard(Board.wrapped(40, 40)));
        assertThat(answer.period()).hasValue(160);
        assertThat(census(answer)).containsExactly("a block", "a glider");
    }

    @Test
    void anObjectThatLeansOnAnEdgeHasNoCode() {
        Identification answer = Identifier.identify(life("OOOO/O..O").withBoard(Board.withDeadEdges(4, 5)));
        assertThat(answer.sentence()).isEqualTo("Still life of 6 cells.");
    }

    @Test
    void deadCellsOfOtherTypesArePartOfTheState() {
        Rule morphing = Rule.of(CellType.MORPHING);
        Pattern onConwayGround = new Drawings(morphing)
                .add("22222/22222/23332/22222/22222", 0, 0)
                .build();
        assertThat(Identifier.identify(onConwayGround).sentence()).isEqualTo("Oscillator of period 2: a blinker.");
        Pattern onMorphingGround = new Drawings(morphing).add("333", 0, 0).build();
        assertThat(identify(onMorphingGround, 1).settlesAt()).isEmpty();
    }

    @Test
    void anObjectHasItsLifeNameOnlyIfItBehavesAsInLife() {
        Pattern glider = life(GLIDER).withRule(Rule.of(CellType.HIGH_LIFE));
        assertThat(Identifier.identify(glider).name()).contains("glider");
        Rule frozen = Rule.of(CellType.named("Frozen").survives(0, 1, 2, 3).build());
        Identification line = Identifier.identify(life("OOO").withRule(frozen));
        assertThat(line.apgcode()).contains("xs3_7");
        assertThat(line.name()).isEmpty();
    }

    @Test
    void longGapsAreSpeltInRunsOf39() {
        Pattern apart =
                new Drawings(Rule.LIFE).add(BLOCK, 0, 0).add(BLOCK, 44, 0).build();
        assertThat(Identifier.identify(apart).apgcode()).contains("xs8_33yzx33");
    }

    @Test
    void aCancelledSearchClaimsNothing() {
        AtomicInteger asked = new AtomicInteger();
        Identification answer = Identifier.identify(life(R_PENTOMINO), 5000, () -> asked.incrementAndGet() > 100);
        assertThat(answer.kind()).isEqualTo(Kind.UNKNOWN);
        assertThat(answer.stopsAt()).isEmpty();
    }

    @Test
    void aSoupTooLargeToGoThroughIsNotStarted() {
        Pattern soup = Pattern.random(Rule.LIFE, Board.wrapped(1_000_000, 1_000_000), 0.5, 1);
        assertThat(Identifier.identify(soup).sentence()).startsWith("Unknown").contains("size limit");
    }

    /** Under B0/S a lone cell leaves a hole of 3 by 3 in the flash, whose middle is then born again. */
    @Test
    void objectsOfAB0RuleHaveTheCodeOfAnEvenGenerationFromEitherStart() {
        Pattern even = Patterns.parse("x = 11, y = 1, rule = B0/S\no9bo!");
        Pattern odd = Patterns.parse("x = 13, y = 3, rule = B0/S\n3o7b3o$3o7b3o$3o7b3o!")
                .withGeneration(BigInteger.ONE);

        for (Pattern start : List.of(even, odd)) {
            assertThat(Identifier.identify(start).census().orElseThrow())
                    .map(entry -> entry.count() + " " + entry.apgcode().orElseThrow())
                    .containsExactly("2 xp2_1");
        }
    }
}
