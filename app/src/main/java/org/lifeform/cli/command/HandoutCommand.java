package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.nio.file.Path;
import java.util.Locale;
import org.lifeform.cli.console.Messages;
import org.lifeform.io.AtomicFile;
import org.lifeform.marking.cases.TestSet;
import org.lifeform.marking.handout.Handout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a printable page that explains a test set's exercise to students.",
        footer = {
            "%nExamples:",
            "  life handout cases -o handout.html",
            "  life handout cases --title \"Homework 4\" -o handout.html",
            "%nIts examples are its own, so it gives away none of the cases."
        })
public final class HandoutCommand implements Runnable {
    @Parameters(paramLabel = "CASES", description = "A test set made by life cases.")
    Path cases;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.html",
            description = "The page to write.")
    Path page = Path.of("");

    @Option(names = "--title", paramLabel = "TEXT", description = "Its heading (default: The Game of Life).")
    String title = "The Game of Life";

    @Override
    public void run() {
        refuseIf(
                !page.toString().toLowerCase(Locale.ROOT).matches(".*\\.html?"),
                "a handout is a web page, so its name should end in .html; a browser can print it as a PDF");
        AtomicFile.write(page, Handout.html(TestSet.read(cases, null, false, Messages::warn), title));
    }
}
