package org.lifeform.window.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.Documents;
import org.lifeform.viewer.Eventually;
import org.lifeform.viewer.edit.Clip;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.edit.PasteMode;
import org.lifeform.viewer.history.Timeline;

class SavingTest {
    private static final String BLINKER = "x = 3, y = 1\n3o!";

    @TempDir
    Path folder;

    @TempDir
    Path state;

    private Path blinker(String name) throws IOException {
        return Files.writeString(folder.resolve(name), BLINKER);
    }

    private Map<String, Pattern> files() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .collect(Collectors.toMap(file -> folder.relativize(file).toString(), Patterns::read));
        }
    }

    @Test
    void theDefaultKeepsBothTheEditsAndWhatTheFileHeld() throws IOException {
        try (Desk desk = new Desk(folder, state)) {
            desk.open(blinker("C.rle"));
            desk.play(7);
            desk.draw(9, 9);
            Pattern drawn = desk.present();
            desk.quit();
            assertThat(files()).isEqualTo(Map.of("C.rle", drawn, "C-generation-0.rle", Patterns.parse(BLINKER)));
            assertThat(desk.asked)
                    .last()
                    .asString()
                    .endsWith("[Keep Both, Keep Only My Edits in Generation 7, Cancel]");
        }
    }

    @Test
    void oneOfSeveralDrawingsCanBeKeptAlone() throws IOException {
        try (Desk desk = new Desk(folder, state)) {
            desk.open(blinker("C.rle"));
            desk.draw(5, 5);
            Pattern first = desk.present();
            desk.play(3);
            desk.draw(9, 9);
            desk.preferred.add("Keep Only My Edits in Generation 0");
            desk.quit();
            assertThat(files()).isEqualTo(Map.of("C.rle", first));
        }
    }

    @Test
    void manyDrawingsGoIntoAFolder() throws IOException {
        try (Desk desk = new Desk(folder, state)) {
            for (int edit = 0; edit < 5; edit++) {
                desk.draw(9, 9);
                desk.play(1);
            }
            desk.quit();
            assertThat(files())
                    .hasSize(5)
                    .containsKeys(
                            "Untitled.rle",
                            Path.of("Untitled-generations", "generation-3.rle").toString());
        }
    }

    @Test
    void aFileThatChangedOnDiskIsKeptBesideTheDrawing() throws IOException {
        try (Desk desk = new Desk(folder, state)) {
            Path file = blinker("C.rle");
            desk.open(file);
            desk.draw(9, 9);
            Files.writeString(file, "x = 2, y = 2\n2o$2o!");
            Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
            desk.save();
            assertThat(desk.asked).singleElement().asString().contains("C.rle has changed on disk", "[Keep Both, ");
            assertThat(files()).isEqualTo(Map.of("C.rle", Patterns.parse("2o$2o!"), "C-2.rle", desk.present()));
        }
    }

    @Test
    void tabsComeBackFromACrashWholeAndKnowTheirFiles() throws IOException {
        List<Pattern> drawn = new ArrayList<>();
        try (Desk doomed = new Desk(folder, state)) {
            for (String name : List.of("a.rle", "b.rle", "c.rle")) {
                doomed.open(blinker(name));
                doomed.play(drawn.size());
                doomed.draw(9, drawn.size());
                drawn.add(doomed.present());
            }
            doomed.crash(state);
        }
        try (Desk desk = new Desk(folder, state)) {
            desk.open(folder.resolve("a.rle"));
            desk.recovery.offerAbandoned();
            Eventually.see("the last tab", desk::present, drawn.get(2)::equals);
            assertThat(desk.drafts()).map(Document.Draft::title).containsExactly("a.rle", "b.rle", "c.rle");
            desk.quit();
        }
        Pattern start = Patterns.parse(BLINKER);
        assertThat(files())
                .isEqualTo(Map.of(
                        "a.rle",
                        drawn.get(0),
                        "b.rle",
                        drawn.get(1),
                        "c.rle",
                        drawn.get(2),
                        "b-generation-0.rle",
                        start,
                        "c-generation-0.rle",
                        start));
        assertThat(state.resolve("unsaved")).isEmptyDirectory();
    }

    /** The folder is laid out as the release that first kept copies left it. */
    @Test
    void drawingsLeftByAnEarlierReleaseComeBack() throws IOException {
        Path window = Files.createDirectories(state.resolve("unsaved/0b9c1a52-7d0e-4f43-9a55-2f6f1f0c8d11"));
        Files.createFile(window.resolve("lock"));
        Files.writeString(
                window.resolve("1.rle"), "#CXRLE Pos=1,2 Gen=7\n#N C.rle\nx = 5, y = 1, rule = B3/S23\n5o!\n");
        Files.writeString(window.resolve("2.mc"), "[M2]\n#R B3/S23\n**$**$\n4 0 0 0 1\n");
        try (Desk desk = new Desk(folder, state)) {
            desk.recovery.offerAbandoned();
            List<Document.Draft> tabs = Eventually.see("both tabs", desk::drafts, drafts -> drafts.size() == 2);
            assertThat(tabs.get(0).title()).isEqualTo("C.rle");
            assertThat(tabs.get(0).current().generation()).isEqualTo(7);
            assertThat(tabs)
                    .flatMap(Document.Draft::unsaved)
                    .map(drawing -> drawing.pattern().population().intValue())
                    .containsExactly(5, 4);
            Eventually.see("the old copies go", () -> Files.exists(window), there -> !there);
        }
    }

    /**
     * The model is a set of patterns for each tab, which must all be on disk at the end. An edit adds the cells on the screen
     * to the set, in place of those that it was made on. Undo brings back the set as it was.
     */
    @ParameterizedTest
    @MethodSource("seeds")
    void noPathOfDefaultButtonsLosesADrawing(int seed) throws IOException {
        Random random = new Random(seed);
        Files.writeString(folder.resolve("a.cells"), "OO\nOO\n");
        Files.writeString(folder.resolve("b.rle"), "x = 4, y = 2\nb3o$3o!");
        Map<Document, Deque<Set<Version>>> models = new HashMap<>();
        Set<Pattern> fromOutside = new HashSet<>();
        try (Desk desk = new Desk(folder, state)) {
            for (int move = 0; move < 40; move++) {
                Document front = desk.simulation.call(Documents::front).join();
                Version before = new Version(desk.present());
                Deque<Set<Version>> model = models.computeIfAbsent(front, any -> new ArrayDeque<>(List.of(Set.of())));
                switch (random.nextInt(14)) {
                    case 0, 1, 2 -> desk.play(random.nextInt(1, 4));
                    case 3, 4, 5, 6 -> {
                        // A block in a place of its own lasts for good, and makes each drawing unlike any other.
                        int x = 10 + 5 * move;
                        desk.simulation.edit(timeline ->
                                Edits.paste(timeline, Clip.of(Patterns.parse("2o$2o!")), x, 0, PasteMode.OR));
                        Set<Version> next = new HashSet<>(model.element());
                        next.remove(before);
                        next.add(new Version(desk.present()));
                        model.push(next);
                    }
                    case 7 -> {
                        desk.simulation.edit(Timeline::undo);
                        if (model.size() > 1) {
                            model.pop();
                        }
                    }
                    case 8 -> {
                        long revision = desk.run.ask(Timeline::revision);
                        desk.simulation.reset();
                        if (desk.run.ask(Timeline::revision) != revision) {
                            model.push(model.element());
                        }
                    }
                    case 9 -> desk.saving.save(random.nextInt(4) == 0);
                    case 10 -> {
                        desk.open(folder.resolve(random.nextBoolean() ? "a.cells" : "b.rle"));
                        Document opened = desk.simulation.call(Documents::front).join();
                        if (!models.containsKey(opened)) {
                            // What the file holds is now this tab's to keep, or to edit.
                            Version held = new Version(desk.present());
                            models.values()
                                    .forEach(other -> other.push(other.pop().stream()
                                            .filter(each -> !each.equals(held))
                                            .collect(Collectors.toSet())));
                            models.put(opened, new ArrayDeque<>(List.of(Set.of(held))));
                        }
                    }
                    case 11 ->
                        desk.simulation.withDocuments(
                                random.nextBoolean() ? Documents::addEmpty : tabs -> tabs.cycle(1));
                    case 12 -> {
                        if (desk.drafts().size() > 1) {
                            desk.saving.close(front);
                        }
                    }
                    default -> {
                        // Another program changes a file that a tab has open.
                        Path file = blinker("outside-" + move + ".rle");
                        desk.open(file);
                        Files.writeString(file, "x = 99, y = 1\n" + (move + 5) + "o!");
                        Files.setLastModifiedTime(file, FileTime.fromMillis(1000));
                        fromOutside.add(Patterns.read(file));
                    }
                }
                desk.finish();
            }
            desk.quit();
            assertThat(desk.asked).noneMatch(question -> question.startsWith("Cannot"));
        }
        Collection<Pattern> onDisk = files().values();
        assertThat(onDisk).containsAll(fromOutside);
        models.values()
                .forEach(model -> assertThat(onDisk.stream().map(Version::new)).containsAll(model.element()));
    }

    /** Patterns are equal whatever their generations, but drawings of different generations are different drawings. */
    private record Version(Pattern cells, BigInteger generation) {
        Version(Pattern pattern) {
            this(pattern, pattern.generation());
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }
}
