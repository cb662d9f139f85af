package org.lifeform.soup;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.soup.internal.report.CensusPage;
import org.lifeform.soup.internal.report.CensusTexts;
import org.lifeform.soup.internal.report.SavedSearch;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** The folder that holds a soup search's progress and reports. Other searches are locked out until it is closed. */
public final class SearchFolder implements AutoCloseable {
    private static final String PROGRESS = "search.txt";
    private static final String CSV = "census.csv";
    private static final String HAUL = "haul.txt";
    private static final String PAGE = "index.html";
    private static final String LOCK = ".lock";
    private static final int MOST_BYTES = 1 << 30;

    private final Path folder;
    private final String name;
    private final FileChannel lock;
    private @Nullable SavedSearch search;

    /** Opens a folder, and creates it if need be. */
    public SearchFolder(Path folder) {
        this.folder = folder;
        this.name = SafeText.line(folder.toString());
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new LifeException("cannot write " + name + ": it is not a folder");
        }
        try {
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw elsewhere("a search is running in " + name);
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(name, e);
        }
    }

    private static LifeException elsewhere(String cause) {
        return new LifeException(cause).advising("; give -o another folder");
    }

    /** Returns the root (the seed word) of the search that is saved in the folder, if there is one. */
    public Optional<String> root() {
        return earlier().map(SavedSearch::root);
    }

    private Optional<SavedSearch> earlier() {
        Path file = folder.resolve(PROGRESS);
        if (!Files.exists(file)) {
            for (String report : List.of(CSV, HAUL, PAGE)) {
                if (Files.exists(folder.resolve(report), LinkOption.NOFOLLOW_LINKS)) {
                    throw elsewhere(name + " has a file " + report + " that a search would overwrite");
                }
            }
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(SavedSearch.parse(new String(in.readNBytes(MOST_BYTES), StandardCharsets.UTF_8))
                    .orElseThrow(() -> elsewhere(
                            SafeText.line(file.toString()) + " is damaged, or is not the progress of a soup search")));
        } catch (IOException e) {
            throw FileErrors.cannotRead(file.toString(), e);
        }
    }

    /**
     * Starts or resumes a search of {@code count} soups and returns its tally. Throws if another search is saved here.
     */
    public SoupTally begin(SoupRecipe recipe, long first, long count) {
        SavedSearch wanted = SavedSearch.start(recipe, first);
        SavedSearch found = earlier().orElse(wanted);
        if (!found.title().equals(wanted.title())) {
            throw elsewhere(name + " holds another search (" + SafeText.line(found.title()) + ")");
        }
        if (!found.ruleCheck().equals(wanted.ruleCheck())) {
            throw elsewhere(name + " holds a search under another definition of " + SafeText.line(found.rule()));
        }
        if (found.tally().soups() > count) {
            throw elsewhere(name + " holds " + Figures.of(found.tally().soups())
                    + " soups of this search, which is more than " + Figures.of(count));
        }
        AtomicFile.checkWritable(folder.resolve(PROGRESS));
        search = found;
        return found.tally();
    }

    /** Saves the current state of the tally that {@link #begin} returned, unless no soup has been counted yet. */
    public void saveProgress() {
        if (search != null && search.tally().soups() > 0) {
            AtomicFile.write(folder.resolve(PROGRESS), search.toText());
        }
    }

    /** Writes the census as CSV, as apgsearch's text report and as a web page, and returns the path of the page. */
    public Path writeReports(SoupRecipe recipe, long first, SoupCensus census) {
        AtomicFile.write(folder.resolve(CSV), CensusTexts.csv(census));
        AtomicFile.write(folder.resolve(HAUL), CensusTexts.haul(recipe, census));
        AtomicFile.write(folder.resolve(PAGE), new CensusPage(recipe).html(first, census));
        return folder.resolve(PAGE);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(lock);
    }
}
