package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Json;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.console.Progress;
import org.lifeform.cli.console.StandardOutput;
import org.lifeform.cli.option.EngineFlags;
import org.lifeform.cli.option.GenerationFlags;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.PatternOutput;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Universe;
import org.lifeform.format.Format;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Advance many generations at once, and report or save the result.",
        footer = {
            "%nExamples:",
            "  life run methusalah -g 1103",
            "  life run glider -g 1e12 -o far.rle",
            "  life run --random 0.5 --seed 1 --size 4096x4096 -g 10000 --json",
            "  life run methusalah -g 1200 --every 100 > growth.csv"
        })
public final class RunCommand implements Callable<Integer> {

    @Mixin
    PatternOptions source;

    @Mixin
    GenerationFlags length;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save the last generation, also after Ctrl-C; - is standard output.")
    private @Nullable Path output;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "The format of -o, if not its extension's: ${COMPLETION-CANDIDATES}.")
    private @Nullable Format format;

    @Option(names = "--json", description = "Print the summary as one JSON object.")
    boolean json;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Print population and bounds as CSV, every N generations.")
    private @Nullable BigInteger every;

    @Mixin
    EngineFlags engine;

    private boolean printsRows;

    @Override
    public Integer call() {
        checkUsage();
        EngineOptions options = engine.options();

        PatternOutput target = output == null ? null : PatternOutput.of(source, output, format, Messages::warn);
        Pattern pattern = target == null ? source.load(Messages::warn) : target.start();
        BigInteger last =
                pattern.generation().add(length.from(pattern.generation()).orElseThrow());
        if (target != null) {
            target.checkRunTo(last);
            format = target.format();
        }

        try (Progress progress = new Progress("gen", pattern.generation(), last, output != null);
                Universe universe = Universe.of(pattern, options)) {
            return run(universe, last, progress);
        }
    }

    private void checkUsage() {
        length.refuseBoth();
        refuseIf(!length.isGiven(), "say how far to run, with -g N or --to N");
        refuseIf(every != null && every.signum() == 0, "--every must be at least 1");
        refuseIf(format != null && output == null, "--format needs -o FILE");
        refuseIf(json && every != null, "--json and --every both print to standard output: give one of them");
        if ((json || every != null) && savesToStandardOutput()) {
            throw new WrongUsage((json ? "--json" : "--every") + " prints to standard output, so -o needs a file");
        }
    }

    private int run(Universe universe, BigInteger last, Progress progress) {
        long stepNanos;
        try {
            stepNanos = advance(universe, last, progress);
        } catch (LifeException outgrown) {
            endEarly(universe, last, outgrown.getMessage() + outgrown.advice() + ". Stopped");
            return ExitStatus.FAILED;
        }
        if (!universe.generation().equals(last)) {
            endEarly(universe, last, "interrupted");
            return ExitStatus.INTERRUPTED;
        }
        if (!save(universe)) {
            return ExitStatus.FAILED;
        }
        if (json) {
            System.out.print(Json.line(RunSummary.json(universe, stepNanos)));
        } else if (savesToStandardOutput()) {
            Messages.note(RunSummary.forPeople(universe, stepNanos));
        } else if (every == null) {
            System.out.print(RunSummary.forPeople(universe, stepNanos) + "\n");
        }
        return ExitStatus.DONE;
    }

    /** Runs to the last generation, printing CSV rows if --every was given. Returns the nanoseconds of stepping. */
    private long advance(Universe universe, BigInteger last, Progress progress) {
        universe.expect(last);
        long nanos = 0;
        printsRows = every != null;
        try {
            if (printsRows) {
                printRows(RunSummary.csvHeading(universe.rule()) + RunSummary.csvRow(universe), progress);
            }
            while (!universe.generation().equals(last) && !progress.isCancelled()) {
                BigInteger remaining = last.subtract(universe.generation());
                long before = System.nanoTime();
                boolean arrived =
                        universe.advance(printsRows && every != null ? remaining.min(every) : remaining, progress);
                nanos += System.nanoTime() - before;
                if (arrived && printsRows) {
                    progress.progress(universe);
                    printRows(RunSummary.csvRow(universe), progress);
                }
            }
        } finally {
            progress.hide();
        }
        return nanos;
    }

    /** Prints CSV rows. If the output pipe has closed, the run ends, unless it still has a file to save. */
    private void printRows(String rows, Progress progress) {
        try {
            progress.print(rows);
        } catch (StandardOutput.Closed closed) {
            // Ctrl-C also closes the pipe, and that must be reported as an interruption, not as a normal end.
            if (output == null && !progress.isCancelled()) {
                throw closed;
            }
            printsRows = false;
        }
    }

    private void endEarly(Universe universe, BigInteger last, String reason) {
        Messages.error(reason + " at generation " + universe.generation() + ".");
        if (output != null && format != null) {
            new RunOutput(output, format).save(universe.snapshot()).tell(universe.generation(), last);
        }
    }

    /** Saves the result if -o was given. Returns false if that failed and it was saved in another file instead. */
    private boolean save(Universe universe) {
        if (output == null || format == null) {
            return true;
        }
        RunOutput saved = new RunOutput(output, format).save(universe.snapshot());
        if (saved.file().equals(output)) {
            return true;
        }
        saved.tell(universe.generation(), universe.generation());
        return false;
    }

    private boolean savesToStandardOutput() {
        return output != null && AtomicFile.isStandardOutput(output);
    }
}
