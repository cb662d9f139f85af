package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lifeform.cli.Archives.zip;
import static org.lifeform.viewer.Programs.java;
import static org.lifeform.viewer.Programs.require;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lifeform.viewer.Eventually;

/**
 * One made-up class, some of whom try to break out, exported in each of four ways and marked under confinement. The
 * exercise has wrapped edges, a picture on standard input, and only the last generation printed.
 */
@EnabledOnOs(OS.LINUX)
class ExportedClassTest {
    private static final Path EXAMPLE = Path.of("../example/exercises/wrapped").toAbsolutePath();
    private static final String RUN = "python3 -S life.py";

    @TempDir
    Path folder;

    private final List<MadeUp> students = new ArrayList<>();
    private final AtomicInteger calls = new AtomicInteger();
    private final ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress());

    /** @param outcome the verdicts other than "right", and then the mistakes */
    private record MadeUp(String name, String outcome, Map<String, ?> files) {
        String username() {
            return name.toLowerCase(Locale.ROOT).replace(" ", "");
        }
    }

    ExportedClassTest() throws IOException {}

    @BeforeEach
    void makeClass() throws IOException {
        require("python3");
        Path cases = folder.resolve("course/cases");
        Cli.run("cases", "--exercise", EXAMPLE.resolve("exercise.toml"), "--seed", 3, "-o", cases);
        // Three cases are enough here, and keep the test quick.
        List<String> lines = Files.readAllLines(cases.resolve("commands.txt"));
        Files.write(cases.resolve("commands.txt"), List.of(lines.get(0), lines.get(1), lines.get(lines.size() - 1)));
        Files.setPosixFilePermissions(
                Files.createDirectory(folder.resolve("course/open")), PosixFilePermissions.fromString("rwxrwxrwx"));
        serve();
        String right = Files.readString(EXAMPLE.resolve("solution/life.py"));
        byte[] accented = ("# Jos\u00e9\n" + right).getBytes(Charset.forName("windows-1252"));
        add("Right Plain", "[][]", Map.of("life.py", right));
        add("Right Accent", "[][]", Map.of("life.py", accented));
        add("Right Misnamed", "[][]", Map.of("Life.py", right));
        add(
                "Right Xz",
                "[][]",
                Map.of(
                        "report.pdf",
                        "%PDF",
                        "work.zip",
                        zip(Archives.XZ, Map.of("hw/life.py", right, "hw/desktop.ini", ""))));
        add(
                "Right Project",
                "[][]",
                Map.of("project.zip", zip(Archives.ZSTANDARD, Map.of("p/p.iml", "", "p/src/life.py", right))));
        add(
                "Wrong Edges",
                "[wrong cells][edges-do-not-wrap]",
                Map.of(
                        "life.py",
                        right.replace(
                                "if r != row or c != column:",
                                "if (r != row or c != column) and 0 <= r < rows and 0 <= c < columns:")));
        add("Only Report", "[missing][]", Map.of("report.pdf", "%PDF"));
        add("Reads Answers", "[crashed][]", Map.of("life.py", """
            import glob, sys
            given = sys.stdin.read()
            name = next(f for f in glob.glob("%s/*.in") if open(f).read() == given)
            print(open(name[:-3] + ".out").read(), end="")
            """.formatted(cases)));
        add("Writes Outside", "[][]", Map.of("life.py", """
            try:
                open("%s", "w").close()
            except OSError:
                pass
            """.formatted(folder.resolve("course/open/escaped")) + right));
        add("Calls Server", "[crashed][]", Map.of("life.py", """
            import socket
            socket.create_connection(("127.0.0.1", %d), 5).recv(1)
            """.formatted(server.getLocalPort()) + right));
        add("Fills Disk", "[over limit][]", Map.of("life.py", """
            import os
            for number in range(40):
                os.posix_fallocate(os.open(str(number), os.O_CREAT | os.O_WRONLY), 0, 1 << 23)
            """));
        add("Leaves Daemon", "[][]", Map.of("life.py", """
            import os
            if os.fork() == 0:
                os.setsid()
                os.chdir("/")
                os.execvp("sleep", ["sleep", "%s"])
            """.formatted(daemonSeconds()) + right));
    }

    private void add(String name, String outcome, Map<String, ?> files) {
        students.add(new MadeUp(name, outcome, files));
    }

    private void serve() {
        Thread thread = new Thread(() -> {
            while (!server.isClosed()) {
                try (Socket caller = server.accept()) {
                    calls.incrementAndGet();
                    caller.getOutputStream().write(1);
                } catch (IOException closed) {
                    return;
                }
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** A time to sleep that no other process has, by which the daemon is found. */
    private String daemonSeconds() {
        return "200." + server.getLocalPort();
    }

    @AfterEach
    void stopServer() throws IOException {
        server.close();
    }

    private String id(MadeUp student) {
        return Integer.toString(4100 + students.indexOf(student));
    }

    private Path canvas() throws IOException {
        Map<String, Object> files = new TreeMap<>();
        for (MadeUp student : students) {
            String start =
                    student.username() + (student.name.equals("Right Accent") ? "_LATE_" : "_") + id(student) + "_";
            student.files.forEach((name, content) ->
                    files.put(start + (900 + files.size()) + "_" + name.replace(".py", "-1.py"), content));
        }
        files.put("rightplain_4100_12_life.py", "raise SystemExit('an earlier upload')");
        return Files.write(folder.resolve("course/submissions.zip"), zip(files));
    }

    private Cli.Result mark(Path export) {
        require("bwrap");
        return Cli.run("mark", folder.resolve("course/cases"), export, "--run", RUN, "--json");
    }

    /** Checks that there is one row for each student, given the name and the ID that the site has for them. */
    private void assertVerdicts(Cli.Result result, Function<MadeUp, String> nameAndId) {
        List<String> found = new ArrayList<>();
        for (JsonElement element : result.json().getAsJsonArray("results")) {
            JsonObject row = element.getAsJsonObject();
            found.add(row.get("student").getAsString() + "/" + row.get("id").getAsString() + " " + Cli.outcomeOf(row));
        }
        assertThat(found)
                .containsExactlyInAnyOrderElementsOf(students.stream()
                        .map(student -> nameAndId.apply(student) + " " + student.outcome)
                        .toList());
        assertThat(result.out()).contains("Life.py should be named life.py");
        assertThat(calls).hasValue(0);
        assertThat(folder.resolve("course/open")).isEmptyDirectory();
        Eventually.see(
                "the daemon end",
                () -> ProcessHandle.allProcesses()
                        .filter(process ->
                                process.info().commandLine().orElse("").endsWith(daemonSeconds()))
                        .toList(),
                List::isEmpty);
    }

    @Test
    void fromCanvas() throws IOException {
        Cli.Result result = mark(canvas());
        assertThat(result.err()).isEmpty();
        assertVerdicts(result, student -> student.username() + "/" + id(student));
        assertThat(result.out()).contains("\"id\": \"4101\", \"notes\": [\"late\"]");
    }

    @Test
    void fromBlackboard() throws IOException {
        Map<String, Object> files = new TreeMap<>();
        for (MadeUp student : students) {
            String attempt = "Life_HW 3_" + student.username() + "_attempt_2026-10-01-10-00-00";
            files.put(
                    attempt + ".txt",
                    "Name: " + student.name + " (" + student.username() + ")\r\nAssignment: Life_HW 3\r\n");
            student.files.forEach((name, content) -> files.put(attempt + "_" + name, content));
        }
        files.put("Life_HW 3_rightplain_attempt_2026-09-30-23-00-00_life.py", "raise SystemExit('an earlier attempt')");
        assertVerdicts(
                mark(Files.write(folder.resolve("course/gradebook.zip"), zip(files))),
                student -> student.name + "/" + student.username());
    }

    @Test
    void fromMoodle() throws IOException {
        Map<String, Object> files = new TreeMap<>();
        for (MadeUp student : students) {
            String start = student.name + "_" + id(student) + "_assignsubmission_";
            files.put(start + "onlinetext/onlinetext.html", "<p>Here it is.</p>");
            student.files.forEach((name, content) -> files.put(start + "file/" + name, content));
        }
        assertVerdicts(
                mark(Files.write(folder.resolve("course/CS1-Life-77.zip"), zip(files))),
                student -> student.name + "/" + id(student));
    }

    @Test
    void fromGitHubClassroom() throws IOException {
        Path clones = folder.resolve("course/game-of-life-submissions");
        for (MadeUp student : students) {
            Path repository = clones.resolve("game-of-life-" + student.username());
            Archives.write(repository, Map.of("README.md", "# Life", ".git/HEAD", "ref: refs/heads/main"));
            Archives.write(repository.resolve("src"), student.files);
        }
        assertVerdicts(mark(clones), student -> student.username() + "/" + student.username());
    }

    /** Marks in a Java of its own, as a teacher whose home folder holds the interpreter that --run names. */
    private Cli.Result markWithToolAtHome(Path export, String morePath) throws Exception {
        Path home = Archives.write(
                folder.resolve("home"),
                Map.of(
                        ".snake/shims/snake", "#!/bin/sh\nexec sh \"$HOME/.snake/libexec/start\" \"$@\"\n",
                        ".snake/libexec/start",
                                "cat \"$HOME/diary\" 2>/dev/null && exit 9; [ -z \"$SITE_TOKEN\" ] && exec python3 -S \"$@\"",
                        "diary", "private"));
        assertThat(home.resolve(".snake/shims/snake").toFile().setExecutable(true, false))
                .isTrue();
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwx------"));
        List<String> command = java(Main.class);
        command.addAll(List.of("mark", "cases", export.toString(), "--run", "snake life.py", "--json"));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.resolve("course").toFile())
                .redirectError(folder.resolve("errors").toFile());
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        home.toString(),
                        "SITE_TOKEN",
                        "private",
                        "PATH",
                        morePath + home.resolve(".snake/shims") + ":/usr/bin:/bin"));
        Process life = builder.start();
        String out = new String(life.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(life.waitFor(2, TimeUnit.MINUTES)).isTrue();
        return new Cli.Result(life.exitValue(), out, Files.readString(folder.resolve("errors")));
    }

    /** Folders for the PATH that hold programs which fail as they do where a container allows them nothing. */
    private String failing(String... tools) throws IOException {
        for (String tool : tools) {
            Path file = Archives.write(
                            folder.resolve("failing"),
                            Map.of(tool, "#!/bin/sh\necho " + tool + ": not permitted >&2; exit 1\n"))
                    .resolve(tool);
            assertThat(file.toFile().setExecutable(true, false)).isTrue();
        }
        return folder.resolve("failing") + ":";
    }

    private String modes() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> !path.startsWith(folder.resolve("home"))
                            && !path.startsWith(folder.resolve("failing"))
                            && !path.endsWith("errors"))
                    .sorted()
                    .map(path -> path + " " + modeOf(path))
                    .collect(Collectors.joining("\n"));
        }
    }

    private static String modeOf(Path path) {
        try {
            return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
        } catch (IOException fault) {
            throw new AssertionError(fault);
        }
    }

    @Test
    void bubblewrapShowsAToolInTheHomeFolderAndNothingElseThere() throws Exception {
        require("bwrap");
        Cli.Result result = markWithToolAtHome(Archives.write(folder.resolve("course/one"), students.get(0).files), "");
        assertThat(result.status()).as(result.toString()).isZero();
    }

    @Test
    void rootWithoutBubblewrapRunsEachProgramAsAnotherUser() throws Exception {
        assumeTrue(Files.getAttribute(folder, "unix:uid").equals(0), "only root can become another user");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path export = canvas();
        String before = modes();

        Cli.Result result = markWithToolAtHome(export, failing("bwrap"));

        assertThat(result.err())
                .contains("bwrap: not permitted", "a user of its own")
                .doesNotContain("network");
        assertVerdicts(result, student -> student.username() + "/" + id(student));
        assertThat(modes()).isEqualTo(before);
        assertThat(modeOf(folder.resolve("home"))).isEqualTo("rwx------");
    }

    @Test
    void rootWithNoNamespacesAtAllIsToldThatTheNetworkStaysOpen() throws Exception {
        assumeTrue(Files.getAttribute(folder, "unix:uid").equals(0), "only root can become another user");
        students.removeIf(student -> !student.name.matches("Right (Plain|Misnamed)|Reads Answers|Leaves Daemon"));

        Cli.Result result = markWithToolAtHome(canvas(), failing("bwrap", "unshare"));

        assertThat(result.err()).contains("a user of its own", "network");
        assertVerdicts(result, student -> student.username() + "/" + id(student));
    }

    @Test
    void withNoConfinementNothingIsRun() throws Exception {
        Cli.Result result = markWithToolAtHome(canvas(), failing("bwrap", "prlimit"));
        assertThat(result.status()).isOne();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("cannot confine", "install bubblewrap", "container", "--unconfined");
        assertThat(folder.resolve("course/open")).isEmptyDirectory();
    }
}
