package org.lifeform.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.rule.CellType;
import org.lifeform.viewer.Camera;
import org.lifeform.viewer.Futures;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.window.action.Dialogs;
import org.lifeform.window.action.FileActions;
import org.lifeform.window.action.PatternChooser;
import org.lifeform.window.action.WindowCommands;
import org.lifeform.window.canvas.BoardCanvas;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.canvas.Toast;
import org.lifeform.window.panel.Icons;
import org.lifeform.window.panel.IdentifyPanel;
import org.lifeform.window.panel.Sidebar;
import org.lifeform.window.panel.StatusBar;
import org.lifeform.window.panel.Toolbar;

/** Puts the window's parts together, and hands each scene to them on the event thread. */
final class LifeWindow implements Simulation.Screen {
    private static final List<Integer> CELL_SIZES =
            List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 96);
    private static final Dimension USUAL_SIZE = new Dimension(1200, 780);
    private static final Dimension LEAST_SIZE = new Dimension(640, 440);

    private final Appearance appearance = new Appearance();
    private final JFrame frame = new JFrame("Lifeform");
    private final Toast toast = new Toast();
    private final List<Consumer<Scene>> parts = new ArrayList<>();

    /** The scene that the event thread has yet to take. A later one replaces it, so a slow screen drops frames. */
    private final AtomicReference<@Nullable Scene> waiting = new AtomicReference<>();

    private final List<CellType> types;
    private final @Nullable Path file;

    LifeWindow(List<CellType> types, @Nullable Path file) {
        this.types = types;
        this.file = file;
    }

    /** Builds and shows the window, and runs the game on this thread, which is not the event thread. */
    void run(Game game, Playback playback) {
        Simulation simulation = new Simulation(game, playback, Camera.of(CELL_SIZES), this);
        Futures.await(CompletableFuture.runAsync(() -> build(simulation), EventQueue::invokeLater));
        simulation.run();
    }

    private void build(Simulation simulation) {
        Editor editor = new Editor(simulation, toast);
        BoardCanvas canvas = new BoardCanvas(simulation, editor, appearance, toast);
        Dialogs dialogs = new Dialogs(frame, simulation, types);
        FileActions files = new FileActions(frame, simulation, toast, file);
        IdentifyPanel identify = new IdentifyPanel(simulation);
        PatternChooser chooser = new PatternChooser(frame, appearance, files, editor);
        WindowCommands commands = new WindowCommands(simulation, editor, appearance, dialogs, files, identify, chooser);
        StatusBar status = new StatusBar(simulation, editor);
        Sidebar sidebar = new Sidebar(commands, editor, appearance, dialogs, identify);
        Toolbar toolbar = new Toolbar(simulation, commands);

        editor.onChange(canvas::repaint);
        editor.onChange(status::refresh);
        editor.onChange(commands::refresh);
        toast.onChange(canvas::repaint);
        parts.addAll(List.of(editor::show, dialogs::show, canvas::show, commands::show, status::show, sidebar::show));
        parts.addAll(List.of(toolbar::show, identify::show, this::showTitle));

        frame.setJMenuBar(commands.bar);
        frame.add(toolbar.component(), BorderLayout.NORTH);
        frame.add(canvas, BorderLayout.CENTER);
        frame.add(sidebar.component(), BorderLayout.EAST);
        frame.add(status.component(), BorderLayout.SOUTH);
        frame.setTransferHandler(files.dropHandler());
        frame.setIconImage(Icons.logo());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                files.quit();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                identify.cancel();
                toast.clear();
                simulation.close();
            }
        });
        place();
        frame.setVisible(true);
        canvas.measure();
        canvas.requestFocusInWindow();
    }

    private void place() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension usual = UIScale.scale(USUAL_SIZE);
        frame.setMinimumSize(UIScale.scale(LEAST_SIZE));
        frame.setSize(Math.min(usual.width, screen.width), Math.min(usual.height, screen.height));
        frame.setLocationRelativeTo(null);
    }

    private void showTitle(Scene scene) {
        String name = scene.name().isEmpty() ? "Untitled" : scene.name();
        String title = name + (scene.past().unsaved() ? " (unsaved)" : "") + " - Lifeform";
        if (!title.equals(frame.getTitle())) {
            frame.setTitle(title);
        }
    }

    void dispose() {
        frame.dispose();
    }

    @Override
    public void show(Scene scene) {
        if (waiting.getAndSet(scene) == null) {
            EventQueue.invokeLater(() -> {
                Scene latest = waiting.getAndSet(null);
                if (latest != null) {
                    parts.forEach(part -> part.accept(latest));
                }
            });
        }
    }

    @Override
    public void tell(String notice) {
        EventQueue.invokeLater(() -> toast.tell(notice));
    }
}
