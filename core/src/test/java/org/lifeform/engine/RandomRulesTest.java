package org.lifeform.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.kernel.Plan;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/**
 * Random rules of each family, on every engine that takes them, against what Golly 5.1b1 made of them. To ask Golly
 * again, run this with {@code -Dlifeform.bgolly=PATH}, which rewrites the answers.
 */
class RandomRulesTest {
    private static final Path ANSWERS = Path.of("src/test/resources/golly-5-answers.tsv");
    private static final int SEEDS = Integer.getInteger("lifeform.seeds", 30);

    private static String digest(String rle) throws NoSuchAlgorithmException {
        String body = rle.lines()
                .filter(line -> !line.startsWith("#") && !line.startsWith("x "))
                .collect(Collectors.joining())
                .replaceAll("!.*", "!");
        // Golly's algorithms differ in the letters that they write for two states.
        return HexFormat.of()
                .formatHex(MessageDigest.getInstance("MD5")
                        .digest(body.replace('b', '.').replace('o', 'A').getBytes(UTF_8)))
                .substring(0, 8);
    }

    private static String rle(Pattern pattern) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Patterns.write(pattern, out, Format.RLE, warning -> {});
        return out.toString(UTF_8);
    }

    @BeforeAll
    static void askGollyIfToldTo(@TempDir Path folder) throws Exception {
        String bgolly = System.getProperty("lifeform.bgolly");
        if (bgolly == null) {
            return;
        }
        List<String> rows = new ArrayList<>();
        for (String family : RandomRules.FAMILIES) {
            StringBuilder row = new StringBuilder(family);
            for (int seed = 0; seed < SEEDS; seed++) {
                RandomRules.Trial trial = RandomRules.trial(family, seed);
                Files.writeString(folder.resolve("Random.rule"), trial.file());
                Files.writeString(folder.resolve("in.rle"), rle(trial.start()));
                Files.deleteIfExists(folder.resolve("out.rle"));
                BigInteger last = trial.start().generation().add(BigInteger.valueOf(trial.generations()));
                new ProcessBuilder(
                                bgolly,
                                "-q",
                                "-q",
                                "-a",
                                trial.algorithm(),
                                "-s",
                                "./",
                                "-m",
                                "" + last,
                                "-o",
                                "out.rle",
                                "in.rle")
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(folder.resolve("log").toFile())
                        .start()
                        .waitFor();
                assertThat(folder.resolve("out.rle"))
                        .as("%s %s", trial.start().rule(), Files.readString(folder.resolve("log")))
                        .exists();
                row.append('\t').append(digest(Files.readString(folder.resolve("out.rle"))));
            }
            rows.add(row.toString());
        }
        Files.write(ANSWERS, rows);
    }

    @TestFactory
    Stream<DynamicTest> everyEngineAgreesWithGolly() throws IOException {
        return Files.readAllLines(ANSWERS).stream()
                .map(row -> row.split("\t"))
                .flatMap(row -> IntStream.range(1, row.length)
                        .mapToObj(column -> DynamicTest.dynamicTest(
                                row[0] + " " + (column - 1), () -> check(row[0], column - 1, row[column]))));
    }

    private static void check(String family, int seed, String expected) throws NoSuchAlgorithmException {
        RandomRules.Trial trial = RandomRules.trial(family, seed);
        Pattern start = trial.start();
        Rule rule = start.rule();
        List<EngineKind> kinds = new ArrayList<>(List.of(EngineKind.TILED));
        if (start.board().isBounded()) {
            kinds.add(EngineKind.DENSE);
        }
        if (start.board().isPlane() && rule.range() == 1 && !(Plan.of(rule) instanceof Plan.RunningSums)) {
            kinds.add(EngineKind.HASH);
        }
        if (rule.range() <= 4 || seed % 15 == 0) {
            kinds.add(EngineKind.SIMPLE);
        }
        Set<Optional<Bounds>> places = new HashSet<>();
        for (EngineKind kind : kinds) {
            try (Universe universe = Universe.of(start, EngineOptions.defaults().withEngine(kind))) {
                universe.advance(trial.generations());
                assertThat(digest(rle(universe.snapshot())))
                        .as("%s %d: %s on %s by %s", family, seed, rule, start.board(), kind)
                        .isEqualTo(expected);
                places.add(universe.bounds());
            }
        }
        assertThat(places).hasSize(1);
    }
}
