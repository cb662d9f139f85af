package org.lifeform.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.cli.Cli;
import org.lifeform.marking.cases.Case;
import org.lifeform.marking.cases.TestSet;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/**
 * Proves the test sets with every mutant that PIT can make of the example's solutions. One that passes a set must also
 * print what the solution does on random legal runs. With -Dseeds=N it tries N sets of each kind.
 */
class MutationTest {
    private static final int RANDOM_RUNS = 150;
    private static final List<String> TYPES = List.of("Conway", "HighLife", "Amoeba", "Friendly", "Morphing");

    @TempDir
    Path folder;

    private record Run(List<String> arguments, int cells) {}

    @ParameterizedTest
    @CsvSource({"life1, Conway, classic, Life1", "life2, Conway, classic, Life2", "text, all, cell-types, Main"})
    void everyMutantThatChangesAnOutputFailsTheSet(String assignment, String cell, String sources, String main)
            throws IOException {
        Map<String, byte[]> classes =
                Solution.compile(Path.of("../example/src", sources), Files.createDirectory(folder.resolve("classes")));
        classes.keySet().removeIf(name -> name.startsWith("Life") && !name.equals(main));
        Solution right = new Solution(classes, main);
        Map<MutationDetails, Solution> mutants = mutantsOf(classes, main);
        assertThat(mutants).hasSizeGreaterThan(150);
        Set<MutationDetails> survivors = new LinkedHashSet<>();
        for (int seed = 1; seed <= Integer.getInteger("seeds", 1); seed++) {
            Path cases = folder.resolve("cases" + seed);
            assertThat(Cli.run("cases", "--as", assignment, "--cell", cell, "--seed", seed, "-o", cases)
                            .err())
                    .isEmpty();
            TestSet set = TestSet.read(cases, null, false, warning -> {});
            assertThat(passes(right, set)).isTrue();
            mutants.keySet().stream()
                    .filter(mutant -> passes(mutants.get(mutant), set))
                    .forEach(survivors::add);
        }

        System.out.println(assignment + ": " + (mutants.size() - survivors.size()) + " of " + mutants.size()
                + " mutants killed. Surviving:");
        survivors.forEach(mutant -> System.out.println(
                "  " + mutant.getFilename() + ":" + mutant.getLineNumber() + " " + mutant.getDescription()));
        Random random = new Random(1);
        for (int i = 0; i < RANDOM_RUNS; i++) {
            Run run = randomRun(assignment.equals("text"), random);
            String wanted = right.run(run.arguments, run.cells);
            assertThat(wanted).endsWith("\n");
            assertThat(survivors)
                    .as("survivors that change the output of %s", run)
                    .allMatch(mutant ->
                            mutants.get(mutant).run(run.arguments, run.cells).equals(wanted));
        }
    }

    private static Map<MutationDetails, Solution> mutantsOf(Map<String, byte[]> classes, String main) {
        ClassByteArraySource jdk = ClassloaderByteArraySource.fromContext();
        GregorMutater mutater = new GregorMutater(
                name -> Optional.ofNullable(classes.get(name)).or(() -> jdk.getBytes(name)),
                method -> true,
                Mutator.all());
        Map<MutationDetails, Solution> mutants = new LinkedHashMap<>();
        for (String name : classes.keySet()) {
            for (MutationDetails mutant : mutater.findMutations(ClassName.fromString(name))) {
                Map<String, byte[]> changed = new HashMap<>(classes);
                changed.put(name, mutater.getMutation(mutant.getId()).getBytes());
                mutants.put(mutant, new Solution(changed, main));
            }
        }
        return mutants;
    }

    private static boolean passes(Solution solution, TestSet set) {
        // Most mutants die on a small case.
        for (Case one : set.cases().stream()
                .sorted(Comparator.comparingInt(each -> each.problem().size()))
                .toList()) {
            List<String> arguments =
                    new ArrayList<>(List.of(one.command("").strip().split(" ")));
            arguments.set(0, set.folder().resolve(one.inputName()).toString());
            String output = solution.run(arguments, one.problem().size());
            boolean isSame = output.equals(one.problem().rightText);
            if (!isSame
                    && Marking.of(one.problem(), new ByteArrayInputStream(output.getBytes(UTF_8)))
                                    .verdict()
                            != Verdict.RIGHT) {
                return false;
            }
        }
        return true;
    }

    /** Made with nothing of the product's. Most are small, and a classic list may go past its board. */
    private Run randomRun(boolean isText, Random random) throws IOException {
        boolean isLarge = random.nextInt(25) == 0;
        int width = 1 + random.nextInt(isLarge ? 78 : 12);
        int height = 1 + random.nextInt(isLarge ? 50 : 12);
        int generations = random.nextInt(15);
        int beyond = isText ? 0 : random.nextInt(3);
        double density = random.nextDouble();
        List<String> cells = new ArrayList<>();
        for (int cell = 0; cell < (width + beyond) * (height + beyond); cell++) {
            if (random.nextDouble() < density) {
                cells.add(cell / (width + beyond) + " " + cell % (width + beyond));
            }
        }
        Collections.shuffle(cells, random);
        cells.add(0, isText ? height + " " + width : "" + cells.size());
        String file = Files.write(folder.resolve("random"), cells).toString();
        return new Run(
                isText
                        ? List.of(file, "--cell", TYPES.get(random.nextInt(TYPES.size())), "-g", "" + generations)
                        : List.of(file, "" + width, "" + height, "" + generations),
                width * height * (generations + 1));
    }
}
