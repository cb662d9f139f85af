package org.lifeform.search.internal;

import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringTokenizer;
import org.lifeform.LifeException;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * A solver that is another program. It gets a file in the DIMACS format, as its last argument and on standard input, and
 * must answer as in the SAT competitions: a line {@code s SATISFIABLE} with lines of values that start with {@code v}, or a
 * line {@code s UNSATISFIABLE}.
 */
public final class DimacsSolver implements Solver {
    private static final long POLL_MILLIS = 100;
    private static final long MOST_OUTPUT_BYTES = 256 << 20;

    /** How long to wait before reporting a solver's crash. Ctrl-C may have killed it, which Java learns only later. */
    private static final long SIGNAL_MILLIS = 200;

    /** By convention a solver exits with 10 if it has found a solution, and with 20 if there is none. */
    private static final Set<Integer> NORMAL_EXITS = Set.of(0, 10, 20);

    private final String command;

    /** Takes the solver's path, or a command line in which double quotes enclose any word that has spaces. */
    public DimacsSolver(String command) {
        if (command.isBlank()) {
            throw new LifeException("the solver's command is empty");
        }
        this.command = command;
    }

    @Override
    public String name() {
        return "the solver " + SafeText.quote(command);
    }

    @Override
    public Optional<BitSet> solve(Formula formula, BooleanSupplier stop) {
        File folder = null;
        try {
            folder = Files.createTempDirectory("lifeform-search").toFile();
            File problem = new File(folder, "problem.cnf");
            File answer = new File(folder, "answer.txt");
            write(formula, problem);
            int status = run(problem, answer, stop);
            return read(FileUtils.readLines(answer, StandardCharsets.ISO_8859_1), status, formula);
        } catch (IOException e) {
            throw new LifeException("the problem cannot be handed to " + name() + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Stopped();
        } finally {
            FileUtils.deleteQuietly(folder);
        }
    }

    private static void write(Formula formula, File file) throws IOException {
        try (BufferedWriter out = Files.newBufferedWriter(file.toPath())) {
            out.write("p cnf " + formula.variables() + " " + formula.clauses.size() + "\n");
            for (int[] clause : formula.clauses) {
                out.write(StringUtils.join(clause, ' ') + " 0\n");
            }
        }
    }

    /** Runs the solver and returns its exit status. The solver and its child processes never outlive this call. */
    private int run(File problem, File answer, BooleanSupplier stop) throws InterruptedException {
        List<String> words = new ArrayList<>(
                new File(command).isFile() ? List.of(command) : new StringTokenizer(command, ' ', '"').getTokenList());
        words.add(problem.getPath());
        Process process;
        try {
            process = new ProcessBuilder(words)
                    .redirectInput(problem)
                    .redirectOutput(answer)
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new LifeException(name() + " cannot be started: check that it is installed and on the PATH", e);
        }
        Set<ProcessHandle> started = ConcurrentHashMap.newKeySet();
        Runnable end = () -> {
            process.descendants().forEach(started::add);
            process.destroyForcibly().onExit().join();
            started.forEach(ProcessHandle::destroyForcibly);
        };
        Thread onExit = new Thread(end);
        try {
            Runtime.getRuntime().addShutdownHook(onExit);
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && !stop.getAsBoolean()) {
                process.descendants().forEach(started::add);
                if (answer.length() > MOST_OUTPUT_BYTES) {
                    throw new LifeException(name() + " printed more than " + Figures.bytes(MOST_OUTPUT_BYTES));
                }
            }
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException javaIsEnding) {
            throw new Stopped();
        } finally {
            end.run();
        }
        if (!NORMAL_EXITS.contains(process.exitValue()) && !stop.getAsBoolean()) {
            Thread.sleep(SIGNAL_MILLIS);
        }
        if (stop.getAsBoolean()) {
            throw new Stopped();
        }
        return process.exitValue();
    }

    private Optional<BitSet> read(List<String> lines, int status, Formula formula) {
        List<String> verdicts = lines.stream()
                .map(String::strip)
                .filter(line -> line.startsWith("s "))
                .toList();
        if (verdicts.equals(List.of("s UNKNOWN"))) {
            throw new Stopped();
        }
        if (verdicts.equals(List.of("s UNSATISFIABLE")) && (status == 0 || status == 20)) {
            return Optional.empty();
        }
        if (!verdicts.equals(List.of("s SATISFIABLE")) || (status != 0 && status != 10)) {
            String last = lines.isEmpty()
                    ? "It printed nothing"
                    : "Its last line was " + SafeText.quote(lines.get(lines.size() - 1));
            throw new LifeException(name()
                    + (NORMAL_EXITS.contains(status)
                            ? " gave no answer in the DIMACS format. "
                            : " crashed, with exit status " + status + ". ")
                    + last);
        }
        BitSet solution = new BitSet();
        lines.stream()
                .filter(line -> line.startsWith("v"))
                .flatMap(line -> Stream.of(line.substring(1).split("\\s+")))
                .mapToInt(word -> NumberUtils.toInt(word))
                .filter(literal -> literal > 0 && literal <= formula.variables())
                .forEach(solution::set);
        if (!formula.isMetBy(solution)) {
            throw new LifeException(name() + " answered wrongly: its values do not solve the problem");
        }
        return Optional.of(solution);
    }
}
