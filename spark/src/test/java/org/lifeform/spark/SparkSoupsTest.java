package org.lifeform.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifeform.rule.Rule;
import org.lifeform.soup.SoupSearch;

/** Submits the jar to Spark in local mode, on loopback and with no web UI. */
class SparkSoupsTest {
    @TempDir
    Path folder;

    @Test
    void givesTheCensusOfTheLocalSearchWithKryoAndUnderATypeThatOnlyTheDriverKnows() throws Exception {
        Path types = Files.writeString(
                folder.resolve("types.toml"), "[Pedestrian]\nsymbols = \"Pp\"\nborn = [3, 8]\nsurvives = [2, 3]\n");
        Path found = folder.resolve("found");

        assertThat(submit(
                        0,
                        "serializer=org.apache.spark.serializer.KryoSerializer",
                        "--types",
                        types,
                        "--cell",
                        "Pedestrian",
                        "--root",
                        "cluster",
                        "--first",
                        50,
                        "-n",
                        1500,
                        "-o",
                        found))
                .contains("1,500 soups of B38/S23")
                .doesNotContain("no vector kernel");

        List<String> local = SoupSearch.of(Rule.parse("B38/S23"), "C1", "cluster").run(50, 1500).objects().stream()
                .map(object -> object.apgcode() + "," + object.name().orElse("") + "," + object.count() + ","
                        + object.samples().stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .toList();
        assertThat(local).hasSizeGreaterThan(15);
        assertThat(Files.readAllLines(found.resolve("census.csv")).stream().skip(1))
                .containsExactlyElementsOf(local);
    }

    @Test
    void aFailedJobEndsTheSearchWithItsCauseAndKeepsTheProgress() throws Exception {
        Path found = folder.resolve("found");

        // The first jobs are of a few soups and fit the limit. The tallies of later ones are larger.
        assertThat(submit(1, "driver.maxResultSize=5k", "--root", "cluster", "-n", "1e6", "-o", found))
                .contains("life: ", "spark.driver.maxResultSize");
        assertThat(found.resolve("search.txt")).content().contains("object xs4_33");
    }

    /** Does what the script spark-submit does, with Spark's libraries on the class path and none of our classes. */
    private String submit(int status, String extraSetting, Object... arguments)
            throws IOException, InterruptedException {
        String libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry ->
                        entry.endsWith(".jar") && !new File(entry).getName().startsWith("lifeform"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command =
                new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-cp", libraries));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local[2]"));
        for (String setting : List.of(
                "driver.host=127.0.0.1",
                "driver.bindAddress=127.0.0.1",
                "ui.enabled=false",
                "local.dir=" + folder,
                extraSetting)) {
            command.addAll(List.of("--conf", "spark." + setting));
        }
        command.add("target/lifeform-spark.jar");
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        Path log = folder.resolve("log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        Process process = builder.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
            assertThat(process.exitValue()).as(Files.readString(log)).isEqualTo(status);
            return Files.readString(log);
        } finally {
            process.destroyForcibly();
        }
    }
}
