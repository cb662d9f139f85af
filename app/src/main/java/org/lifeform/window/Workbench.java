package org.lifeform.window;

import java.util.List;
import java.util.function.Consumer;
import org.lifeform.engine.EngineOptions;
import org.lifeform.format.PatternLoader;
import org.lifeform.rule.CellType;
import org.lifeform.rule.RuleSearch;
import org.lifeform.viewer.Simulation;
import org.lifeform.window.canvas.Toast;
import org.lifeform.window.dialog.Questions;

/**
 * The objects that all parts of one window share.
 *
 * @param types the user's own cell types, to which the type editor adds
 * @param sideJobs the engine options for work that runs beside the game, such as identifying or exporting
 */
public record Workbench(
        Simulation simulation,
        Toast toast,
        Appearance appearance,
        Questions questions,
        List<CellType> types,
        RuleSearch tables,
        EngineOptions sideJobs) {
    /** Returns a pattern reader that knows the user's cell types and rule tables. */
    public PatternLoader loader(Consumer<String> warnings) {
        return new PatternLoader(warnings).types(List.copyOf(types)).tables(tables);
    }
}
