package org.lifeform.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.LifeException;
import org.lifeform.cli.Cli;
import org.lifeform.cli.Main;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Frame;
import org.lifeform.pattern.Pattern;
import org.lifeform.pattern.Viewport;
import org.lifeform.rule.Rule;
import org.lifeform.script.Life;
import org.lifeform.viewer.Eventually;
import org.lifeform.viewer.Programs;

class ShellTest {
    private static final Pattern EMPTY = Pattern.builder(Rule.LIFE).build();
    private static final Pattern GLIDER = Patterns.parse("bo$2bo$3o!");
    private static final Pattern BLOCK = Patterns.parse("2o$2o!");

    @TempDir
    Path folder;

    private static Pattern run(String text) {
        return ScriptRunner.run(new Script("a.jsh", text), GLIDER);
    }

    /** The two gliders pass each other, so ten cells are left. They start far apart, as two parts. */
    @Test
    void runsAFileAndSavesItsResult() throws IOException {
        Path script = Files.writeString(folder.resolve("pair.jsh"), """
                \uFEFFvar glider = pattern("glider");                       // a bundled name
                var pair = glider.plus(glider.turned(2).moved(60, 18));
                System.out.println(after(pair, 256).minus(glider).population());
                System.out.println(pair.parts().size());
                pair.minus(glider)
                    .normalised()
                """.replace("\n", "\r\n"));
        Cli.Result result = Cli.run("shell", script, "-o", folder.resolve("out.rle"));
        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out().lines()).containsExactly("10", "2");
        assertThat(Patterns.read(folder.resolve("out.rle"))).isEqualTo(Patterns.parse("3o$o$bo!"));
    }

    @Test
    void stopsAtTheFirstLineThatFailsWithStatus1AndWritesNothing() {
        Cli.Result result = Cli.runWithInput(
                "System.out.println(1)\n\npattern(\"glidr\")\nSystem.out.println(2)\n",
                "shell",
                "-",
                "-o",
                folder.resolve("out.rle"));
        assertThat(result.status()).isOne();
        assertThat(result.out().lines()).containsExactly("1");
        assertThat(result.err())
                .contains("standard input, line 3: there is no file or bundled pattern named \"glidr\"");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "// A remark/for (int i = 0; i < 2; i++) {/  int fine = i;/  selection.twisted();/} | line 4: cannot find symbol",
                "int half(int n) {/  return 1 % n;/}//half(1); half(0);             | line 2: java.lang.ArithmeticException",
                "int one = 1;/Shape shape = null;                                    | line 2: cannot find",
                "int one = 1;/if (one > 0) {/  one++;                                | line 2: this statement is not finished",
                "int one = 1;/String text = \"open;/one++;                           | line 2: unclosed string"
            })
    void anErrorNamesItsLine(String lines, String message) {
        String text = lines.replaceFirst("^//", "%%").replace('/', '\n').replace("%%", "//");
        assertThatThrownBy(() -> run(text))
                .isInstanceOf(LifeException.class)
                .hasMessageStartingWith("a.jsh, " + message);
    }

    @Test
    void noNameIsImportedTwice() {
        List<String> packages = Stream.concat(Stream.of("java.lang"), ShellSetup.PACKAGES.stream())
                .toList();
        Stream<String> ours = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("org.lifeform").stream()
                        .filter(type -> type.isTopLevelClass() && packages.contains(type.getPackageName()))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info"));
        assertThat(ours)
                .contains("Pattern", "Universe")
                .allSatisfy(name -> assertThat(packages)
                        .as(name)
                        .filteredOn(each ->
                                ClassLoader.getSystemResource(each.replace('.', '/') + "/" + name + ".class") != null)
                        .hasSize(1));
    }

    @Test
    void theInteractiveShellPrintsAPatternsCells() throws Exception {
        List<String> command = Programs.java(Main.class);
        command.addAll(List.of("shell", "--selection", "glider"));
        Process shell = new ProcessBuilder(command)
                .redirectInput(Files.writeString(
                                folder.resolve("typed"),
                                "Pattern far = after(selection.tiled(9, 1, 5, 0), 4)\nfar\n/exit 3\n")
                        .toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("far ==> population 45", "OOO..".repeat(8) + "OOO");
        assertThat(shell.waitFor()).isEqualTo(3);
    }

    @Test
    void theBundledScriptsBuildWhatTheySay() {
        assertThat(ScriptRunner.run(Script.open("gosper-gun"), EMPTY))
                .isEqualTo(Patterns.bundled("gosper-gun").normalised());
        assertThat(ScriptRunner.run(Script.open("tile"), GLIDER).find(GLIDER).population())
                .isEqualTo(48);

        Pattern scene = GLIDER.plus(GLIDER.turned(1).moved(40, 0)).plus(BLOCK.moved(20, 30));
        Script rewind =
                new Script("rewind", Script.open("rewind-gliders").text().replace("= 20;", "= 21;"));
        assertThat(Life.after(ScriptRunner.run(rewind, scene), 21)).isEqualTo(scene);
        assertThat(ScriptRunner.run(Script.open("replace"), scene))
                .isEqualTo(scene.minus(BLOCK.moved(20, 30))
                        .plus(Patterns.parse("bo$obo$bo!").moved(20, 30)));

        Pattern text = ScriptRunner.run(Script.open("text"), EMPTY);
        assertThat(Life.after(text, 1)).isEqualTo(text);
        Frame letters = text.read(new Viewport(BigInteger.ZERO, BigInteger.ZERO, 7, 5, 2));
        assertThat(IntStream.range(0, 35).mapToObj(dot -> letters.state(dot % 7, dot / 7) == 1 ? "O" : "."))
                .containsExactly(("O.O.OOO" + "O.O.O.." + "OOO.OO." + "O.O.O.." + "O.O.OOO").split(""));
    }

    @Test
    void aScriptInASecondProgramCanBeStopped() {
        ScriptProcess process = new ScriptProcess();
        Script endless =
                new Script("a", "System.out.println(\"Für immer \" + selection.population());\nwhile (true) {}");
        CompletableFuture<Optional<Pattern>> result = CompletableFuture.supplyAsync(() -> process.run(endless, GLIDER));
        try {
            Eventually.see("its output", process::output, output -> output.contains("Für immer 5"));
        } finally {
            process.stop();
        }
        assertThat(result.orTimeout(1, TimeUnit.MINUTES).join()).isEmpty();
    }
}
