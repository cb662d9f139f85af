package org.lifeform.window;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_E;
import static java.awt.event.KeyEvent.VK_EQUALS;
import static java.awt.event.KeyEvent.VK_F11;
import static java.awt.event.KeyEvent.VK_F9;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_K;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_PAGE_UP;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_T;
import static java.awt.event.KeyEvent.VK_U;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_X;
import static java.awt.event.KeyEvent.VK_Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTextArea;
import javax.swing.TransferHandler;
import org.lifeform.analysis.Identifier;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.format.TypeFiles;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.UserInterface;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Scale;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.rule.RuleSearch;
import org.lifeform.viewer.Eventually;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.history.Area;
import org.lifeform.window.canvas.BoardCanvas;
import org.lifeform.window.canvas.RleClipboard;
import org.lifeform.window.panel.IdentifyPanel;

/** The program that {@link WindowTest} runs on its display: a game in a window, and a user at it. */
final class WindowTour {
    static final String FINISHED = "The tour is finished.";

    private static final int LIVE_ON_DARK = 0x56b4e9;
    private static final int DEAD_ON_DARK = 0x14171c;
    private static final int LIVE_ON_LIGHT = 0x0072b2;

    private final Game game;
    private final CompletableFuture<Void> playing;
    private final User user;

    private WindowTour(Path file) throws Exception {
        game = new Game(
                Patterns.read(file),
                new GraphicInterface(
                        List.of(),
                        RuleSearch.STANDARD,
                        file,
                        Format.RLE,
                        file.toFile().lastModified()));
        playing = CompletableFuture.runAsync(() -> game.play(Playback.openEnded()), Background.THREADS);
        user = new User();
    }

    private WindowTour(boolean onPlane) throws Exception {
        Files.writeString(Path.of("empty.txt"), "12 16\n");
        game = onPlane
                ? new Game(Pattern.builder(Rule.LIFE).build(), UserInterface.named("Graphic"))
                : new Game("empty.txt", "Conway", "Graphic");
        playing = CompletableFuture.runAsync(() -> game.play(0), Background.THREADS);
        user = new User();
    }

    /** On success it does not call exit, which shows that a closed window keeps no program alive. */
    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> fail(fault));
        try {
            WindowTour tour = arguments[0].equals("lecture")
                    ? new WindowTour(Files.writeString(Path.of("blinker.rle"), "x = 3, y = 1\n3o!"))
                    : new WindowTour(!List.of("student", "hobbyist").contains(arguments[0]));
            switch (arguments[0]) {
                case "student" -> tour.asStudent();
                case "hobbyist" -> tour.asHobbyist();
                case "collision" -> tour.collidesGliders();
                case "search" -> tour.searchesBackwardsAndForObjects();
                case "eater" -> tour.addsAnEater();
                case "tabs" -> tour.copiesBetweenTabs();
                case "defaults" -> tour.takesEveryDefault();
                case "lecture" -> tour.givesALecture();
                case "next day" -> tour.findsTheWindowAsItWasLeft();
                case "grid" -> tour.picksACollision();
                case "script" -> tour.runsAScript();
                case "doomed" -> tour.user.drags(1, 2, 5, 2);
                default -> tour.recovers();
            }
            System.out.println(FINISHED);
        } catch (Exception fault) {
            fail(fault);
        }
    }

    private static void fail(Throwable fault) {
        fault.printStackTrace();
        System.exit(1);
    }

    private Scene seesAtRest(long generation, int population) {
        return user.sees(
                "generation " + generation + " with " + population + " cells",
                scene -> !scene.motion().isRunning()
                        && scene.generation().longValue() == generation
                        && scene.sample().population().intValue() == population);
    }

    private void asStudent() throws Exception {
        user.drags(4, 5, 6, 5);
        seesAtRest(0, 3);
        user.seesColour(4, 5, LIVE_ON_DARK);

        user.clicks("Play");
        user.sees("the game play", scene -> scene.generation().intValue() >= 2);
        user.presses(VK_SPACE);
        int paused = user.sees("the game pause", scene -> !scene.motion().isRunning())
                .generation()
                .intValue();
        user.clicks("Back");
        seesAtRest(paused - 1, 3);
        user.seesColour(5, 4, paused % 2 == 0 ? LIVE_ON_DARK : DEAD_ON_DARK);
        user.clicks("Reset");
        seesAtRest(0, 3);

        user.clicks("Why?");
        user.clicksCell(5, 4);
        assertThat(user.sees("a reason", scene -> scene.explanation() != null)
                        .explanation()
                        .sentence())
                .startsWith("Dead Conway cell with 3 live neighbours: ");
        user.clicks("Step");
        assertThat(seesAtRest(1, 3).explanation().sentence()).startsWith("Live Conway cell with 1 live neighbour: ");

        user.presses(VK_CONTROL, VK_W);
        user.awaitsDialog("Unsaved Drawing");
        user.clicks("Cancel");
        user.presses(VK_CONTROL, VK_S);
        user.answers("Save", "mine.cells");
        user.awaitsDialog("Not Everything Fits");
        assertThat(Path.of("mine.cells")).doesNotExist();
        user.clicks("Save as RLE…");
        user.answers("Save as .rle", "mine");
        user.sees("that it is saved", scene -> !scene.tab().unsaved());
        Pattern saved = Patterns.read(Path.of("mine.rle"));
        assertThat(saved.bounds()).contains(Bounds.of(4, 5, 3, 1));
        assertThat(saved.generation()).isZero();

        user.presses(VK_CONTROL, VK_W);
        playing.get(1, TimeUnit.MINUTES);
        assertThat(game.getGeneration()).isOne();
        assertThat(game.getCell(4, 5).isAlive()).isTrue();
    }

    private void asHobbyist() throws Exception {
        drop(Files.writeString(Path.of("ell.rle"), "#N <html><b>Ell\nx = 2, y = 3\no$o$2o!")
                .toFile());
        assertThat(seesAtRest(0, 4).start().name()).isEqualTo("<html><b>Ell");
        user.presses(VK_CONTROL, VK_A);
        User.find("the selection's size", JLabel.class, label -> label.getText().contains("2 by 3 selected"));
        user.presses(VK_CONTROL, VK_C);
        Eventually.see("RLE on the clipboard", WindowTour::clipboard, text -> text.contains("o$o$2o!"));
        user.presses(VK_CONTROL, VK_V);
        User.find("how to place cells", JLabel.class, label -> label.getText().startsWith("Click to place"));
        user.presses(VK_T);
        user.clicksCell(8, 8);
        seesAtRest(0, 8);
        user.presses(VK_CONTROL, VK_D);
        user.seesColour(9, 7, LIVE_ON_LIGHT);
        user.presses(VK_CONTROL, VK_Z);
        seesAtRest(0, 4);

        user.clicks("Patterns");
        user.searches("diehard");
        user.clicks("Open");
        seesAtRest(0, 7);
        user.clicks(IdentifyPanel.QUESTION);
        user.reads(Identifier.identify(Patterns.bundled("diehard"), Identifier.DEFAULT_LIMIT, () -> false)
                .sentence());
        user.presses(VK_G);
        user.findsEmptyField("Go to");
        user.answers("Go to", "soon");
        user.reads("\"soon\"");
        user.answers("Go to", "130");
        seesAtRest(130, 0);

        user.presses(VK_CONTROL, VK_U);
        user.answers("Other Rule", "b2/s");
        user.sees("the new rule", scene -> scene.rule().name().equals("B2/S"));
        user.presses(VK_CONTROL, VK_K);
        user.answers("Cell Type", "moss");
        user.answers("Save the Cell Type", "garden");
        user.sees("the new type", scene -> scene.rule().typeName(0).equals("moss"));
        assertThat(TypeFiles.read(Path.of("garden.toml")))
                .singleElement()
                .extracting(CellType::survives)
                .isEqualTo(List.of(2, 3));
        user.scrollsOver(0, 0, 30);
        user.sees("cells shrink", scene -> scene.visible().frame().viewport().shrink() > 0);
        user.presses(VK_CONTROL, VK_Q);
        playing.get(1, TimeUnit.MINUTES);
    }

    private void placesAt(int x, int y, int... keys) {
        User.find("how to place cells", JLabel.class, label -> label.getText().startsWith("Click to place"));
        IntStream.of(keys).forEach(user::presses);
        user.clicksCell(x, y);
    }

    private void quitsWithoutSaving() throws Exception {
        user.presses(VK_CONTROL, VK_Q);
        user.clicks("Don't Save");
        playing.get(1, TimeUnit.MINUTES);
    }

    private void searchesBackwardsAndForObjects() {
        user.drags(1, 2, 3, 2);
        seesAtRest(0, 3);
        user.presses(VK_SHIFT, VK_B);
        user.reads("Found 1 parent");
        user.clicks("Parent, population 3");
        user.sees("the parent in a tab of its own", scene -> scene.tabs().size() == 2);
        user.clicks("Close");
        user.clicksCell(-2, -2);
        user.presses(VK_CONTROL, VK_K);
        user.clicks("Find Oscillators and Spaceships");
        user.clicks("Spaceship, period 4, by 1,1");
        seesAtRest(0, 5);
        user.clicks("Stop");
        user.reads("There may be more");
        System.out.println(FINISHED);
        System.exit(0);
    }

    private void collidesGliders() throws Exception {
        user.presses(VK_P);
        user.searches("glider");
        user.clicks("Add to Board");
        placesAt(-3, 1);
        seesAtRest(0, 5);
        user.presses(VK_CONTROL, VK_C);
        Eventually.see("RLE on the clipboard", WindowTour::clipboard, text -> text.contains("bo$2bo$3o!"));
        user.presses(VK_CONTROL, VK_V);
        placesAt(5, -1, VK_H, VK_J, VK_J);
        seesAtRest(0, 10);
        user.presses(VK_G);
        user.answers("Go to", "42");
        seesAtRest(42, 4);
        user.presses(VK_I);
        user.reads("a block (xs4_33)");
        user.dragsAlong("Population by generation");
        seesAtRest(0, 10);
        user.presses(VK_CONTROL, VK_Z);
        seesAtRest(42, 4);

        user.presses(VK_CONTROL, VK_W);
        user.clicks("Save");
        user.answers("Save as", "collide");
        playing.get(1, TimeUnit.MINUTES);
        assertThat(Patterns.read(Path.of("collide.rle")).population()).isEqualTo(10);
    }

    private void addsAnEater() throws Exception {
        user.clicks("Patterns");
        user.searches("gosper glider gun");
        user.clicks("Open");
        seesAtRest(0, 36);
        user.searches("eater");
        user.clicks("Add to Board");
        placesAt(32, 18);
        seesAtRest(0, 43);
        user.presses(VK_I);
        user.reads("oscillator of period 30");
        user.clicks("Select");
        user.drags(28, 14, 34, 20);
        user.clicks("What Does the Selection Do?");
        user.reads("Still life of 7 cells: an eater");
        user.clicks("Copy the Answer");
        Eventually.see("the answer on the clipboard", WindowTour::clipboard, text -> text.contains("an eater"));
        user.presses(VK_CONTROL, VK_SHIFT, VK_C);
        Eventually.see("the apgcode on the clipboard", WindowTour::clipboard, "xs7_178c"::equals);
        user.presses(VK_CONTROL, VK_SHIFT, VK_E);
        user.answers("Export", "eater.svg");
        Eventually.see("the picture", () -> Path.of("eater.svg"), Files::exists);
        quitsWithoutSaving();
    }

    private void copiesBetweenTabs() throws Exception {
        Path first = Files.writeString(Path.of("a.rle"), "#C Mine\nx = 2, y = 2\n2o$2o!");
        Path second = Files.writeString(Path.of("b.rle"), "x = 9, y = 1\n3o3b3o!");
        drop(first.toFile());
        seesAtRest(0, 4);
        drop(second.toFile());
        assertThat(seesAtRest(0, 6).tabs()).extracting(Scene.Tab::title).containsExactly("a.rle", "b.rle");
        user.clicks("Select");
        user.drags(5, -1, 9, 1);
        user.sees("a selection", scene -> new Area(5, -1, 5, 3).equals(scene.selection()));
        user.presses(VK_CONTROL, VK_C);
        Eventually.see("RLE on the clipboard", WindowTour::clipboard, text -> text.contains("3o!"));
        user.drags(7, 0, 7, 2);
        user.presses(VK_RIGHT);
        user.sees("the selection move", scene -> new Area(6, 1, 5, 3).equals(scene.selection()));

        user.presses(VK_CONTROL, VK_PAGE_UP);
        assertThat(seesAtRest(0, 4).selection()).isNull();
        user.presses(VK_CONTROL, VK_V);
        placesAt(1, 5);
        seesAtRest(0, 7);
        user.presses(VK_CONTROL, VK_S);
        user.sees("that it is saved", scene -> !scene.tab().unsaved());
        assertThat(second).content().endsWith("3o3b3o!");
        user.presses(VK_CONTROL, VK_Q);
        user.clicks("Save");
        playing.get(1, TimeUnit.MINUTES);
        assertThat(first).content().contains("#C Mine", "2o$2o4$3o!");
        assertThat(second).content().contains("3o2$7b3o!");
    }

    private void takesEveryDefault() throws Exception {
        Path file = Files.writeString(Path.of("C.rle"), "x = 3, y = 1\n3o!");
        drop(file.toFile());
        seesAtRest(0, 3);
        user.presses(VK_N);
        seesAtRest(1, 3);
        user.drags(5, 5, 8, 5);
        seesAtRest(1, 7);
        user.presses(VK_CONTROL, VK_Q);
        user.takesDefault("Unsaved Drawing");
        user.takesDefault("Wh");
        playing.get(1, TimeUnit.MINUTES);
        assertThat(Patterns.read(file).population()).isEqualTo(7);
        assertThat(Patterns.read(Path.of("C-generation-0.rle")).population()).isEqualTo(3);
    }

    private void givesALecture() throws Exception {
        assertThat(user.sees("the file", scene -> true).motion().playing()).isFalse();
        String forum =
                "#N Tub\n" + "#C A long remark on the tub.\n".repeat(60) + "x = 3, y = 3, rule = B36/S23\nbo$obo$bo!";
        RleClipboard.putText(forum);
        user.presses(VK_CONTROL, VK_SHIFT, VK_O);
        Scene opened = seesAtRest(0, 4);
        assertThat(opened.tabs()).extracting(Scene.Tab::title).containsExactly("blinker.rle", "Tub");
        assertThat(opened.rule().name()).isEqualTo("B36/S23");

        JFrame frame = User.find("the window", JFrame.class, any -> true);
        EventQueue.invokeLater(() -> frame.setSize(900, 560));
        int usualFont = User.onEventThread(() -> user.canvas.getFont().getSize());
        Scale zoom = User.onEventThread(() -> user.canvas.view().scale());
        user.presses(VK_CONTROL, VK_EQUALS);
        User.find("larger text", BoardCanvas.class, board -> board.getFont().getSize() > usualFont);
        user.presses(VK_I);
        for (String text : List.of("Still life", "A long remark")) {
            User.find(
                    text + ", in sight",
                    JTextArea.class,
                    area -> area.getText().startsWith(text) && area.getVisibleRect().height >= usualFont);
        }
        user.presses(VK_K);
        user.sees("neighbour counts", scene -> scene.counts() != null);
        assertThat(User.onEventThread(() -> user.canvas.view().scale())).isEqualTo(zoom);
        user.presses(VK_X);
        user.scrollsOver(1, 2, 0);
        User.find("x and y", JLabel.class, label -> label.getText().contains("x 1  y 2"));
        user.presses(VK_SHIFT, VK_L);
        user.presses(VK_CONTROL, VK_D);
        user.presses(VK_F9);
        user.presses(VK_F11);
        User.find("the board across the screen", BoardCanvas.class, board -> board.getWidth() == 1200);
        user.presses(VK_N);
        User.find("the numbers", JLabel.class, label -> label.getText().matches("Generation 1 +Population 4"));
        user.presses(VK_CONTROL, VK_Q);
        playing.get(1, TimeUnit.MINUTES);
    }

    private void findsTheWindowAsItWasLeft() throws Exception {
        User.find("the old size", JFrame.class, frame -> frame.getSize().equals(new Dimension(900, 560)));
        User.find("no sidebar", BoardCanvas.class, board -> board.getWidth() == 900);
        user.clicksCell(0, 0);
        user.clicksCell(2, 2);
        user.seesColour(0, 0, LIVE_ON_LIGHT);
        assertThat(user.contrastOfGridLeftOf(5, 5)).isGreaterThan(64);
        quitsWithoutSaving();
    }

    private void picksACollision() throws Exception {
        JMenu run =
                User.find("the Run menu", JMenu.class, menu -> menu.getText().equals("Run"));
        EventQueue.invokeLater(() -> Stream.of(run.getMenuComponents())
                .filter(item ->
                        item instanceof JMenuItem named && named.getText().startsWith("Collisions"))
                .forEach(item -> ((JMenuItem) item).doClick()));
        user.reads("71 in all");
        user.clicks("a beehive");
        placesAt(0, 0);
        seesAtRest(0, 10);
        user.clicks("What Does It Do?");
        user.reads("a beehive");
        quitsWithoutSaving();
    }

    private void runsAScript() throws Exception {
        user.drags(4, 4, 6, 4);
        user.clicksCell(-5, -5);
        seesAtRest(0, 4);
        user.clicks("Select");
        user.drags(3, 3, 7, 5);
        user.presses(VK_CONTROL, VK_SHIFT, VK_R);
        user.reads("Repeats the selection");
        user.clicks("Run");
        assertThat(seesAtRest(0, 1 + 48 * 3).selection()).isEqualTo(new Area(4, 4, 52, 26));
        user.presses(VK_CONTROL, VK_Z);
        assertThat(seesAtRest(0, 4).selection()).isEqualTo(new Area(3, 3, 5, 3));
        quitsWithoutSaving();
    }

    private void recovers() throws Exception {
        user.clicks("Recover");
        Scene back = seesAtRest(0, 5);
        assertThat(back.tab().unsaved()).isTrue();
        assertThat(back.start().bounds()).contains(Bounds.of(1, 2, 5, 1));
        quitsWithoutSaving();
    }

    private static String clipboard() {
        try {
            return (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        } catch (UnsupportedFlavorException | IOException notYet) {
            return "";
        }
    }

    /** There is no file manager here to drag from, so the window is handed what one would give it. */
    private static void drop(File file) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(file.getAbsoluteFile());
            }
        };
        JFrame frame = User.find("the window", JFrame.class, any -> true);
        TransferHandler.TransferSupport drop = new TransferHandler.TransferSupport(frame, files);
        assertThat(User.onEventThread(() -> frame.getTransferHandler().canImport(drop)
                        && frame.getTransferHandler().importData(drop)))
                .isTrue();
    }
}
