package org.lifeform.window;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.BorderLayout;
import java.awt.Desktop;
import java.awt.EventQueue;
import java.awt.desktop.QuitStrategy;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.WindowConstants;
import org.lifeform.engine.EngineOptions;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.viewer.Camera;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.window.action.WindowCommands;
import org.lifeform.window.canvas.BoardCanvas;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.canvas.Toast;
import org.lifeform.window.dialog.Dialogs;
import org.lifeform.window.dialog.Questions;
import org.lifeform.window.dialog.ScriptDialog;
import org.lifeform.window.file.Exporting;
import org.lifeform.window.file.Opening;
import org.lifeform.window.file.Recovery;
import org.lifeform.window.file.Saving;
import org.lifeform.window.file.StateFolder;
import org.lifeform.window.library.LibraryPanel;
import org.lifeform.window.panel.Icons;
import org.lifeform.window.panel.IdentifyPanel;
import org.lifeform.window.panel.Sidebar;
import org.lifeform.window.panel.StatusBar;
import org.lifeform.window.panel.TabBar;
import org.lifeform.window.panel.Toolbar;

/** Builds the window from its parts, and passes each new state of the game to them on Swing's event thread. */
final class LifeWindow implements Simulation.Screen {
    private static final List<Integer> CELL_SIZES =
            List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 96);

    private final StateFolder state = StateFolder.ofUser();
    private final Appearance appearance = new Appearance(state);
    private final JFrame frame = new JFrame("Lifeform");
    private final WindowSize size = new WindowSize(frame, appearance);
    private final Toast toast = new Toast();
    private Runnable refresh = () -> {};

    /** True while a refresh of the window is queued. No second one is queued, so a slow screen skips updates. */
    private final AtomicBoolean isBehind = new AtomicBoolean();

    private volatile boolean closedByUser;

    /** Builds and shows the window, and runs the game on the calling thread, which must not be the event thread. */
    void run(GraphicInterface setup, Game game, Playback playback) {
        DocumentFile file = setup.file();
        Simulation simulation = new Simulation(game, playback, Camera.of(CELL_SIZES), this);
        if (file != null) {
            state.rememberRecent(file.path());
            simulation.withDocuments(documents -> documents.readFrom(file));
        }
        // The game may use most of the heap, so identifying and exporting get only a sixth of it.
        EngineOptions sideJobs = game.engineOptions()
                .withMemory(Math.min(
                        game.engineOptions().memory(), Runtime.getRuntime().maxMemory() / 6));
        Workbench bench = new Workbench(
                simulation,
                toast,
                appearance,
                new Questions(frame),
                new CopyOnWriteArrayList<>(setup.types()),
                setup.tables(),
                sideJobs);
        Recovery recovery = Background.onEventThread(() -> build(bench));
        try {
            simulation.run();
        } finally {
            recovery.end(closedByUser);
        }
    }

    private Recovery build(Workbench bench) {
        Simulation simulation = bench.simulation();
        Editor editor = new Editor(bench);
        BoardCanvas canvas = new BoardCanvas(bench, editor);
        Dialogs dialogs = new Dialogs(bench);
        Opening opening = new Opening(bench, state);
        Exporting exporting = new Exporting(bench);
        ScriptDialog scripts = new ScriptDialog(bench, frame);
        Saving saving = new Saving(simulation, bench.questions(), toast, state, () -> {
            if (scripts.mayDropChanges()) {
                exporting.beforeClosing(this::close);
            }
        });
        Recovery recovery = new Recovery(simulation, bench.questions(), toast, state);
        LibraryPanel library = new LibraryPanel(bench, state, opening, editor, canvas);
        IdentifyPanel identify = new IdentifyPanel(bench);
        WindowCommands commands = new WindowCommands(
                bench,
                editor,
                dialogs,
                new WindowCommands.FileParts(opening, saving, exporting, library),
                identify,
                size,
                scripts);
        StatusBar status = new StatusBar(bench, editor);
        Sidebar sidebar = new Sidebar(bench, commands, editor, dialogs, identify);
        Toolbar toolbar = new Toolbar(bench, commands);
        TabBar tabs = new TabBar(simulation, saving::close);
        editor.onChange(canvas::repaint);
        editor.onChange(status::refresh);
        editor.onChange(commands::refresh);
        canvas.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                commands.refresh();
            }
        });
        toast.onChange(canvas::repaint);
        List<Consumer<Scene>> parts = List.of(
                recovery::show,
                editor::show,
                canvas::show,
                sidebar::show,
                toolbar::show,
                tabs::show,
                identify::show,
                this::showTitle);
        refresh = () -> {
            isBehind.set(false);
            Scene latest = simulation.scene();
            parts.forEach(part -> part.accept(latest));
            commands.refresh();
            status.refresh();
        };

        JPanel top = new JPanel(new BorderLayout());
        top.add(toolbar, BorderLayout.NORTH);
        top.add(tabs, BorderLayout.SOUTH);
        frame.setJMenuBar(commands.bar);
        frame.add(top, BorderLayout.NORTH);
        frame.add(canvas, BorderLayout.CENTER);
        frame.add(library, BorderLayout.WEST);
        frame.add(sidebar, BorderLayout.EAST);
        frame.add(status, BorderLayout.SOUTH);
        frame.setTransferHandler(opening.dropHandler());
        frame.setIconImage(Icons.logo());
        handleClosing(saving, identify, simulation);
        frame.setVisible(true);
        canvas.measure();
        canvas.requestFocusInWindow();
        recovery.offerAbandoned();
        return recovery;
    }

    private void handleClosing(Saving saving, IdentifyPanel identify, Simulation simulation) {
        if (SystemInfo.isMacOS) {
            // Quit on macOS is made to close the window, so that the user is asked about unsaved drawings.
            Desktop.getDesktop().setQuitStrategy(QuitStrategy.CLOSE_ALL_WINDOWS);
        }
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                saving.quit();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                // Toggling full screen also fires windowClosed, so the game ends only if the frame has not reopened.
                if (!frame.isDisplayable()) {
                    identify.cancel();
                    toast.clear();
                    simulation.close();
                }
            }
        });
    }

    private void close() {
        size.remember();
        closedByUser = true;
        frame.dispose();
    }

    private void showTitle(Scene scene) {
        String title = scene.tab().title() + (scene.tab().unsaved() ? " (unsaved)" : "") + " - Lifeform";
        if (!title.equals(frame.getTitle())) {
            frame.setTitle(title);
        }
    }

    void dispose() {
        frame.dispose();
    }

    @Override
    public void show(Scene scene) {
        if (!isBehind.getAndSet(true)) {
            EventQueue.invokeLater(refresh);
        }
    }

    @Override
    public void tell(String notice) {
        EventQueue.invokeLater(() -> toast.tell(notice));
    }
}
