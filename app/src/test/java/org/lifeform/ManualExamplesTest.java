package org.lifeform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles each Java block of the README and the manual as the body of a program, and runs it. A comment "prints X" must come true. */
class ManualExamplesTest {
    private static final String IMPORTS = Stream.of(
                    "java.nio.file",
                    "java.util",
                    "java.math",
                    "org.lifeform",
                    "org.lifeform.rule",
                    "org.lifeform.pattern",
                    "org.lifeform.format",
                    "org.lifeform.engine",
                    "org.lifeform.analysis",
                    "org.lifeform.picture",
                    "org.lifeform.game",
                    "org.lifeform.search",
                    "org.lifeform.soup")
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining("", "import static org.lifeform.script.Life.*;", ""));

    @TempDir
    Path folder;

    static List<Arguments> examples() throws IOException {
        List<Arguments> examples = new ArrayList<>();
        try (Stream<Path> pages = Stream.concat(Stream.of(Path.of("../README.md")), Files.list(Path.of("../docs")))) {
            for (Path page : pages.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                java.util.regex.Pattern.compile("(?s)```java\n(.*?)```")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(block -> examples.add(Arguments.of(page.getFileName(), block.group(1))));
            }
        }
        return examples;
    }

    @ParameterizedTest(name = "{0} {index}")
    @MethodSource("examples")
    void compilesAndRuns(Path page, String code) throws Exception {
        Files.copy(Path.of("src/test/resources/cases/cell-types/patch.init"), folder.resolve("patch.init"));
        Files.writeString(folder.resolve("ship.rle"), "x = 3, y = 3\nbo$2bo$3o!\n");
        Files.copy(folder.resolve("ship.rle"), folder.resolve("breeder.rle"));
        Files.writeString(folder.resolve("garden.toml"), "[Seedling]\nsymbols = \"Ss\"\nborn = [3]\n");
        // A block with its own imports is a whole program, and must compile exactly as it is shown.
        boolean isWhole = code.startsWith("import ");
        String main = isWhole ? code.replaceFirst("(?s).*?class (\\w+).*", "$1") : "Main";
        Path source = Files.writeString(
                folder.resolve(main + ".java"),
                isWhole
                        ? code
                        : IMPORTS + "class Main { public static void main(String[] arguments) throws Exception {\n"
                                + code + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String classPath = System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-cp", classPath, source.toString());
        assertThat(status).as("%s: %s", page, errors.toString(UTF_8)).isZero();

        Path output = folder.resolve("output");
        Process program = new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        folder + File.pathSeparator + classPath,
                        main)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(program.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(program.exitValue())
                    .as("%s: %s", page, Files.readString(output))
                    .isZero();
            java.util.regex.Pattern.compile("// prints (.*)")
                    .matcher(code)
                    .results()
                    .forEach(promise ->
                            assertThat(output).content().containsPattern("(?m)^\\Q" + promise.group(1) + "\\E\\b"));
        } finally {
            program.destroyForcibly();
        }
    }
}
