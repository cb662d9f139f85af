package org.lifeform.window;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_T;
import static java.awt.event.KeyEvent.VK_U;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_Z;
import static org.assertj.core.api.Assertions.assertThat;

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
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.TransferHandler;
import org.lifeform.analysis.Identifier;
import org.lifeform.format.Patterns;
import org.lifeform.game.Game;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Eventually;
import org.lifeform.viewer.Scene;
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

    private WindowTour() throws Exception {
        Files.writeString(Path.of("empty.txt"), "12 16\n");
        game = new Game("empty.txt", "Conway", "Graphic");
        playing = CompletableFuture.runAsync(() -> game.play(0), Background.THREADS);
        user = new User();
    }

    /** On success it does not call exit, which shows that a closed window keeps no program alive. */
    public static void main(String[] arguments) {
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> fail(fault));
        try {
            WindowTour tour = new WindowTour();
            if (arguments[0].equals("student")) {
                tour.asStudent();
            } else {
                tour.asHobbyist();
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
        user.answers("Save", "mine");
        user.sees("that it is saved", scene -> !scene.past().unsaved());
        Pattern saved = Patterns.read(Path.of("mine.rle"));
        assertThat(saved.bounds()).contains(Bounds.of(5, 4, 1, 3));
        assertThat(saved.generation()).isOne();

        user.presses(VK_CONTROL, VK_W);
        playing.get(1, TimeUnit.MINUTES);
        assertThat(game.getGeneration()).isOne();
        assertThat(game.getCell(4, 5).isAlive()).isTrue();
    }

    private void asHobbyist() throws Exception {
        drop(Files.writeString(Path.of("ell.rle"), "#N <html><b>Ell\nx = 2, y = 3\no$o$2o!")
                .toFile());
        assertThat(seesAtRest(0, 4).name()).isEqualTo("<html><b>Ell");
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
        user.answers("Patterns", "diehard");
        seesAtRest(0, 7);
        user.clicks(IdentifyPanel.QUESTION);
        user.reads(Identifier.identify(Patterns.bundled("diehard"), Identifier.DEFAULT_LIMIT, () -> false)
                .sentence());
        user.presses(VK_G);
        user.answers("Go to", "soon");
        user.reads("\"soon\"");
        user.answers("Go to", "130");
        seesAtRest(130, 0);

        user.presses(VK_CONTROL, VK_U);
        user.answers("Other Rule", "b2/s");
        user.sees("the new rule", scene -> scene.rule().name().equals("B2/S"));
        user.scrollsOver(0, 0, 30);
        user.sees("cells shrink", scene -> scene.visible().frame().viewport().shrink() > 0);
        user.presses(VK_CONTROL, VK_W);
        playing.get(1, TimeUnit.MINUTES);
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
