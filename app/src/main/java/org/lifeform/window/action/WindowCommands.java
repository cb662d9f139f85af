package org.lifeform.window.action;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lifeform.picture.Colouring;
import org.lifeform.picture.Theme;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.edit.Turn;
import org.lifeform.viewer.history.Timeline;
import org.lifeform.window.Appearance;
import org.lifeform.window.canvas.Editor;
import org.lifeform.window.canvas.Tool;
import org.lifeform.window.panel.IdentifyPanel;

/** Every command of the window with its keys, in the groups in which the menus list them. */
public final class WindowCommands {
    /** A menu, whose groups are parted by lines. */
    record Menu(String name, List<List<Command>> groups) {}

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

    private final Simulation simulation;
    private final Editor editor;
    private final Map<Tool, Command> tools = new EnumMap<>(Tool.class);
    private final List<Menu> menus;
    private final List<Command> all = new ArrayList<>();
    private @Nullable Scene scene;

    public WindowCommands(
            Simulation simulation,
            Editor editor,
            Appearance appearance,
            Dialogs dialogs,
            FileActions files,
            IdentifyPanel identify,
            PatternChooser chooser) {
        this.simulation = simulation;
        this.editor = editor;
        patterns = new Command("Patterns…", chooser::open, "P");
        playOrPause = new Command("Play or Pause", simulation::playOrPause, "SPACE");
        step = new Command("Step", () -> simulation.step(1), "N", "typed .");
        stepBack = new Command("Step Back", () -> simulation.step(-1), "B", "typed ,")
                .possibleWhen(
                        when(now -> now.past().canStepBack() || now.motion().goal() != null));
        reset = new Command("Reset", simulation::reset, "R");
        zoomIn = new Command("Zoom In", () -> simulation.look(camera -> camera.zoomed(1)), "typed +", "typed =");
        zoomOut = new Command("Zoom Out", () -> simulation.look(camera -> camera.zoomed(-1)), "typed -");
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
        menus = List.of(
                fileMenu(files),
                editMenu(dialogs),
                runMenu(dialogs, identify),
                viewMenu(appearance),
                ruleMenu(dialogs),
                new Menu("Help", List.of(List.of(new Command("How to Play", dialogs::showHelp, "F1", "typed ?")))));
        menus.forEach(menu -> menu.groups().forEach(all::addAll));
    }

    private BooleanSupplier when(Predicate<Scene> condition) {
        return () -> scene != null && condition.test(scene);
    }

    private Command colouring(String name, Colouring colouring, String key) {
        return new Command(name, () -> simulation.colourBy(colouring), key)
                .chosenWhen(when(now -> now.visible().colouring() == colouring));
    }

    private Menu fileMenu(FileActions files) {
        return new Menu(
                "File",
                List.of(
                        List.of(
                                new Command("New", files::startEmpty, "menu N"),
                                patterns,
                                new Command("Open…", files::open, "menu O")),
                        List.of(new Command("Save…", files::save, "menu S")),
                        List.of(new Command("Close", files::quit, "menu W", "menu Q"))));
    }

    private Menu editMenu(Dialogs dialogs) {
        return new Menu(
                "Edit",
                List.of(
                        List.of(
                                new Command("Undo", () -> simulation.edit(Timeline::undo), "menu Z")
                                        .possibleWhen(when(now -> now.past().canUndo())),
                                new Command("Redo", () -> simulation.edit(Timeline::redo), "menu shift Z", "menu Y")
                                        .possibleWhen(when(now -> now.past().canRedo()))),
                        List.of(
                                new Command("Cut", editor::cut, "menu X"),
                                new Command("Copy as RLE", editor::copy, "menu C"),
                                new Command("Paste", editor::paste, "menu V"),
                                new Command("Clear", editor::clear, "DELETE", "BACK_SPACE"),
                                new Command("Select All", editor::selectAll, "menu A"),
                                new Command("Select None", editor::letGo, "ESCAPE")),
                        List.of(
                                new Command("Rotate Clockwise", () -> editor.turn(Turn.CLOCKWISE), "T"),
                                new Command("Rotate Anticlockwise", () -> editor.turn(Turn.ANTICLOCKWISE), "shift T"),
                                new Command("Flip Left to Right", () -> editor.turn(Turn.LEFT_RIGHT), "H"),
                                new Command("Flip Top to Bottom", () -> editor.turn(Turn.TOP_BOTTOM), "V"),
                                new Command("Random Fill…", () -> dialogs.askDensity(editor::fill), "menu R")),
                        List.copyOf(tools.values())));
    }

    private Menu runMenu(Dialogs dialogs, IdentifyPanel identify) {
        return new Menu(
                "Run",
                List.of(
                        List.of(
                                playOrPause,
                                step,
                                stepBack,
                                reset,
                                new Command("Go to Generation…", dialogs::askGeneration, "G")),
                        List.of(
                                new Command(
                                        "Faster",
                                        () -> simulation.changeSpeed(speed -> speed.plus(1)),
                                        "typed ]",
                                        "PAGE_UP"),
                                new Command(
                                        "Slower",
                                        () -> simulation.changeSpeed(speed -> speed.plus(-1)),
                                        "typed [",
                                        "PAGE_DOWN")),
                        List.of(new Command(IdentifyPanel.QUESTION, identify::startOrCancel, "I"))));
    }

    private Menu viewMenu(Appearance appearance) {
        return new Menu(
                "View",
                List.of(
                        List.of(zoomIn, zoomOut, fit, follow),
                        List.of(pan("Left", -1, 0), pan("Right", 1, 0), pan("Up", 0, -1), pan("Down", 0, 1)),
                        List.of(byType, byAge),
                        List.of(
                                new Command("Grid Lines", appearance::toggleGrid, "L").chosenWhen(appearance::hasGrid),
                                new Command("Dark Theme", appearance::toggleTheme, "menu D")
                                        .chosenWhen(() -> appearance.theme() == Theme.DARK))));
    }

    private Command pan(String direction, int right, int down) {
        return new Command(
                "Look " + direction, () -> simulation.nudge(right, down), direction.toUpperCase(Locale.ROOT));
    }

    private Menu ruleMenu(Dialogs dialogs) {
        List<Command> types = new ArrayList<>();
        for (CellType type : CellType.builtIn()) {
            Rule rule = Rule.of(type);
            types.add(new Command(type.name(), () -> dialogs.changeRule(rule), "menu " + (types.size() + 1))
                    .chosenWhen(when(now -> now.rule().behavesAs(rule))));
        }
        return new Menu("Rule", List.of(types, List.of(new Command("Other Rule…", dialogs::askRule, "menu U"), board)));
    }

    List<Menu> menus() {
        return menus;
    }

    public Command tool(Tool tool) {
        return Objects.requireNonNull(tools.get(tool));
    }

    public void show(Scene next) {
        scene = next;
        refresh();
    }

    public void refresh() {
        all.forEach(Command::refresh);
    }
}
