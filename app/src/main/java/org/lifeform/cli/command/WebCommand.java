package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.lifeform.LifeException;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.page.WebPages;
import org.lifeform.text.SafeText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Write the playground, and the script of <life-player>, as a static web site.",
        footer = {
            "%nOpen index.html in a browser, or put the folder on any web server. To play a",
            "pattern in a page of your own, load life-player.js there.",
            "%nExamples:",
            "  life web -o site"
        })
public final class WebCommand implements Runnable {
    /** An existing index.html is replaced only if it has this title, which shows that Lifeform wrote it. */
    private static final String PLAYGROUND_TITLE = "<title>Lifeform: the Game of Life</title>";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            description = "The folder for index.html and life-player.js.")
    Path folder = Path.of("");

    @Override
    public void run() {
        refuseIf(AtomicFile.isStandardOutput(folder), "a site is two files, so -o must name a folder");
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new LifeException("cannot write " + SafeText.line(folder.toString()) + ": it is not a folder");
        }
        Path page = folder.resolve("index.html");
        Map<Path, String> files =
                Map.of(page, WebPages.playground(), folder.resolve("life-player.js"), WebPages.playerScript());
        try {
            if (Files.exists(page)
                    && !Files.readString(page, StandardCharsets.ISO_8859_1).contains(PLAYGROUND_TITLE)) {
                throw new LifeException(SafeText.line(page.toString())
                        + " is there already and is not the playground, so choose another folder or remove it");
            }
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(folder.toString(), e);
        }
        files.forEach(AtomicFile::write);
        System.out.println("Open " + SafeText.line(page.toString()) + " in a browser.");
    }
}
