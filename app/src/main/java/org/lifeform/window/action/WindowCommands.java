package org.lifeform.window.action;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import org.lifeform.picture.Colouring;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Documents;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.edit.Edits;
import org.lifeform.viewer.edit.PasteMode;
import org.lifeform.viewer.edit.Turn;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Appearance;
import org.lifeform.window.WindowSize;
import org.lifeform.window.Workbench;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.canvas.Toast;
import org.lifeform.window.canvas.Tool;
import org.lifeform.window.dialog.Dialogs;
import org.lifeform.window.dialog.ScriptDialog;
import org.lifeform.window.file.Exporting;
import org.lifeform.window.file.Opening;
import org.lifeform.window.file.Saving;
import org.lifeform.window.library.CollisionGrid;
import org.lifeform.window.library.LibraryPanel;
import org.lifeform.window.library.SearchDialog;
import org.lifeform.window.panel.IdentifyPanel;

/** Defines every command of the window with its shortcut keys, and arranges the commands in the menus. */
public final class WindowCommands {

    public final JMenuBar bar = new JMenuBar();
    public final Command patterns;
    public final Command playOrPause;
    public final Command step;
    public final Command stepBack;
    public final Command reset;
    public final Command zoomIn;
    public final Command zoomOut;
    public final Command fit;
    public final Command follow;
    public final Command byType;
    public final Command byAge;
    public final Command board;
    public final Command notes;

    private final Simulation simulation;
    private final Editor editor;
    private final Map<Tool, Command> tools = new EnumMap<>(Tool.class);
    private final List<Command> all = new ArrayList<>();

    /** The objects that carry out the commands of the File menu. */
    public record FileParts(Opening opening, Saving saving, Exporting exporting, LibraryPanel library) {}

    public WindowCommands(
            Workbench bench,
            Editor editor,
            Dialogs dialogs,
            FileParts files,
            IdentifyPanel identify,
            WindowSize size,
            ScriptDialog scripts) {
        this.simulation = bench.simulation();
        this.editor = editor;
        patterns = new Command("Patterns", files.library::toggle, "typed P", "typed p")
                .chosenWhen(files.library::isVisible);
        notes = new Command("Name and Comments…", dialogs::askNotes, "menu I");
        playOrPause = new Command("Play or Pause", simulation::playOrPause, "SPACE");
        step = new Command("Step", () -> simulation.step(1), "N", "typed .");
        stepBack = new Command("Step Back", () -> simulation.step(-1), "B", "typed ,")
                .possibleWhen(
                        when(now -> now.past().canStepBack() || now.motion().goal() != null));
        reset = new Command("Reset", simulation::reset, "R");
        zoomIn = new Command("Zoom In", () -> simulation.zoom(camera -> camera.zoomed(1)), "typed +", "typed =");
        zoomOut = new Command("Zoom Out", () -> simulation.zoom(camera -> camera.zoomed(-1)), "typed -");
        fit = new Command("Fit", simulation::fit, "F");
        follow = new Command("Follow", simulation::toggleFollowing, "C")
                .chosenWhen(when(now -> now.motion().following()));
        byType = colouring("Colour by Type", Colouring.TYPE, "shift A");
        byAge = colouring("Colour by Age", Colouring.AGE, "A");
        board = new Command("Board Size and Edges…", dialogs::askBoard, "menu B");
        for (Tool tool : Tool.values()) {
            tools.put(
                    tool,
                    new Command(tool.label, () -> editor.take(tool), tool.key).chosenWhen(() -> editor.tool() == tool));
        }
        addFileMenu(files);
        addEditMenu(bench.toast());
        addSelectionMenu(dialogs);
        add(new Command("Run Script…", scripts::open, "menu shift R"));
        addRunMenu(bench, dialogs, identify);
        add(new Command(CollisionGrid.TITLE + "…", new CollisionGrid(bench, editor)::open));
        addViewMenu(bench.appearance(), size);
        addRuleMenu(dialogs);
        addMenu("&Help");
        add(new Command("How to Play", dialogs::showHelp, "F1", "typed ?"));
    }

    /** Adds a menu. The letter after the ampersand in its name opens it from the keyboard. */
    private void addMenu(String name) {
        bar.add(new JMenu(name.replace("&", ""))).setMnemonic(name.charAt(name.indexOf('&') + 1));
    }

    /**
     * Adds a group of commands to the menu that was added last. A Swing menu item has only one shortcut, so a command's
     * other keys are bound to the window.
     */
    private void add(Command... group) {
        JMenu menu = bar.getMenu(bar.getMenuCount() - 1);
        if (menu.getItemCount() > 0) {
            menu.addSeparator();
        }
        for (Command command : group) {
            all.add(command);
            menu.add(command.isSwitch() ? new JCheckBoxMenuItem(command) : new JMenuItem(command));
            command.keys().stream()
                    .skip(1)
                    .forEach(key -> bar.registerKeyboardAction(command, key, JComponent.WHEN_IN_FOCUSED_WINDOW));
        }
    }

    private BooleanSupplier when(Predicate<Scene> condition) {
        return () -> condition.test(simulation.scene());
    }

    private Command colouring(String name, Colouring colouring, String key) {
        return new Command(name, () -> simulation.colourBy(colouring), key)
                .chosenWhen(when(now -> now.visible().colouring() == colouring));
    }

    private void addFileMenu(FileParts files) {
        addMenu("&File");
        add(
                new Command("New Tab", () -> simulation.withDocuments(Documents::addEmpty), "menu N", "menu T"),
                patterns,
                new Command("Open…", files.opening::choose, "menu O"),
                new Command("Open Clipboard", files.opening::openClipboard, "menu shift O"));
        bar.getMenu(0).add(files.opening.recentMenu());
        add(
                new Command("Save", () -> files.saving.save(false), "menu S"),
                new Command("Save As…", () -> files.saving.save(true), "menu shift S"),
                new Command("Save This Generation As…", files.saving::saveGeneration),
                notes);
        add(
                new Command("Export the View…", files.exporting::exportView, "menu E"),
                new Command("Export the Selection…", files.exporting::exportSelection, "menu shift E")
                        .possibleWhen(this::hasSelection));
        add(
                new Command(
                        "Next Tab", () -> simulation.withDocuments(documents -> documents.cycle(1)), "menu PAGE_DOWN"),
                new Command(
                        "Previous Tab",
                        () -> simulation.withDocuments(documents -> documents.cycle(-1)),
                        "menu PAGE_UP"));
        add(
                new Command("Close", () -> files.saving.close(simulation.scene().document()), "menu W"),
                new Command("Quit", files.saving::quit, "menu Q"));
    }

    private boolean hasSelection() {
        return editor.selection() != null;
    }

    /** Runs Undo or Redo, and clears any notice over the board, since the notice was about an earlier edit. */
    private void retrace(Toast toast, Consumer<Timeline> move) {
        toast.clear();
        simulation.edit(move);
    }

    private void addEditMenu(Toast toast) {
        addMenu("&Edit");
        add(
                new Command("Undo", () -> retrace(toast, Timeline::undo), "menu Z")
                        .possibleWhen(when(now -> now.past().canUndo())),
                new Command("Redo", () -> retrace(toast, Timeline::redo), "menu shift Z", "menu Y")
                        .possibleWhen(when(now -> now.past().canRedo())));
        add(
                new Command("Cut", editor::cut, "menu X"),
                new Command("Copy as RLE", editor::copy, "menu C"),
                new Command("Copy as apgcode", editor::copyApgcode, "menu shift C"),
                new Command("Paste", editor::paste, "menu V"));
        add(
                pasteMode("Paste Adds Cells (Or)", PasteMode.OR, "1"),
                pasteMode("Paste Toggles Cells (Xor)", PasteMode.XOR, "2"),
                pasteMode("Paste Replaces Cells (Copy)", PasteMode.COPY, "3"));
        add(tools.values().toArray(Command[]::new));
    }

    private Command pasteMode(String name, PasteMode mode, String key) {
        return new Command(name, () -> editor.pasteBy(mode), key).chosenWhen(() -> editor.pasteMode() == mode);
    }

    private void addSelectionMenu(Dialogs dialogs) {
        addMenu("&Selection");
        add(
                new Command("Select All", editor::selectAll, "menu A"),
                new Command("Shrink to Fit", () -> simulation.edit(Edits::shrink), "shift S"),
                new Command("Select None", editor::letGo, "ESCAPE"));
        add(
                new Command("Clear", editor::clear, "DELETE", "BACK_SPACE"),
                new Command(
                                "Clear Outside",
                                () -> simulation.edit(timeline -> Edits.clearOutside(timeline, Edits.target(timeline))),
                                "shift DELETE")
                        .possibleWhen(this::hasSelection),
                new Command("Random Fill…", () -> dialogs.askDensity(editor::fill), "menu R"));
        add(
                new Command("Rotate Clockwise", () -> editor.turn(Turn.CLOCKWISE), "T"),
                new Command("Rotate Anticlockwise", () -> editor.turn(Turn.ANTICLOCKWISE), "shift T"),
                new Command("Flip Left to Right", () -> editor.turn(Turn.LEFT_RIGHT), "H"),
                new Command("Flip Top to Bottom", () -> editor.turn(Turn.TOP_BOTTOM), "V"),
                new Command("Advance Only These Cells", editor::advance, "J")
                        .possibleWhen(() -> hasSelection() || editor.floating() != null));
        add(arrow("Left", -1, 0), arrow("Right", 1, 0), arrow("Up", 0, -1), arrow("Down", 0, 1));
    }

    private void addRunMenu(Workbench bench, Dialogs dialogs, IdentifyPanel identify) {
        addMenu("&Run");
        add(
                playOrPause,
                step,
                stepBack,
                reset,
                new Command("Go to Generation…", dialogs::askGeneration, "typed G", "typed g"));
        add(
                new Command("Faster", () -> simulation.changeSpeed(speed -> speed.plus(1)), "typed ]", "PAGE_UP"),
                new Command("Slower", () -> simulation.changeSpeed(speed -> speed.plus(-1)), "typed [", "PAGE_DOWN"),
                new Command("Step Size…", dialogs::askStepSize, "menu G"));
        add(
                new Command(IdentifyPanel.QUESTION, identify::startOrCancel, "I"),
                new Command(SearchDialog.FIND_PARENT, () -> SearchDialog.findParent(bench), "shift B"));
    }

    private void addViewMenu(Appearance appearance, WindowSize size) {
        addMenu("&View");
        add(zoomIn, zoomOut, fit, follow);
        add(
                byType,
                byAge,
                new Command("Neighbour Counts", simulation::toggleNeighbourCounts, "K")
                        .chosenWhen(when(now -> now.counts() != null)));
        add(
                setting("Grid Lines", appearance, Appearance.Switch.GRID, "L"),
                setting("Strong Grid Lines", appearance, Appearance.Switch.STRONG_GRID, "shift L"),
                setting("Dark Theme", appearance, Appearance.Switch.DARK_THEME, "menu D"),
                setting("Coordinates as x, y", appearance, Appearance.Switch.X_AND_Y, "X"));
        add(
                new Command(
                        "Larger Text",
                        () -> appearance.enlargeText(1),
                        "menu EQUALS",
                        "menu shift EQUALS",
                        "menu PLUS",
                        "menu ADD"),
                new Command("Smaller Text", () -> appearance.enlargeText(-1), "menu MINUS", "menu SUBTRACT"),
                setting("Sidebar", appearance, Appearance.Switch.SIDEBAR, "F9"),
                new Command("Full Screen", size::toggleFullScreen, "F11", "menu shift F")
                        .chosenWhen(size::isFullScreen));
    }

    private static Command setting(String name, Appearance appearance, Appearance.Switch setting, String key) {
        return new Command(name, () -> appearance.toggle(setting), key).chosenWhen(() -> appearance.has(setting));
    }

    /** Returns the command of an arrow key, which moves the selection, or the view if nothing is selected. */
    private Command arrow(String direction, int right, int down) {
        return new Command("Move " + direction, () -> editor.nudge(right, down), direction.toUpperCase(Locale.ROOT));
    }

    private void addRuleMenu(Dialogs dialogs) {
        addMenu("R&ule");
        List<Command> types = new ArrayList<>();
        for (CellType type : CellType.builtIn()) {
            Rule rule = Rule.of(type);
            types.add(new Command(type.name(), () -> dialogs.changeRule(rule), "menu " + (types.size() + 1))
                    .chosenWhen(when(now -> now.rule().behavesAs(rule))));
        }
        add(types.toArray(Command[]::new));
        add(
                new Command("Other Rule…", dialogs::askRule, "menu U"),
                new Command("Edit Cell Type…", dialogs::editType, "menu K"),
                board);
    }

    public Command tool(Tool tool) {
        return Objects.requireNonNull(tools.get(tool));
    }

    public void refresh() {
        all.forEach(Command::refresh);
    }
}
