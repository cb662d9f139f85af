package org.lifeform.cli.command;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Bounds;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;

/** Describes a generation for {@code life run}: as text for people, as JSON, or as a row of CSV. */
final class RunSummary {
    private RunSummary() {}

    static String forPeople(Universe universe, long stepNanos) {
        StringJoiner byType = new StringJoiner(", ", " (", ")").setEmptyValue("");
        List<CellType> types = mixedTypes(universe.rule());
        for (int type = 0; type < types.size(); type++) {
            byType.add(liveCells(universe, type) + " " + types.get(type).name());
        }
        Bounds bounds = universe.bounds().orElse(null);
        String extent = bounds == null
                ? "no live cells"
                : bounds.width() + " by " + bounds.height() + ", from x = " + bounds.x() + ", y = " + bounds.y();
        String kernel = universe.kernel().equals("none") ? "" : ", " + universe.kernel() + " kernel";
        return "Generation  " + universe.generation()
                + "\nPopulation  " + universe.population() + byType
                + "\nBounds      " + extent
                + "\nRule        " + universe.rule().name() + " (" + universe.board() + ")"
                + "\nStepping    " + Figures.decimal(stepNanos / 1e9, 3) + " s, "
                + universe.engine() + " engine" + kernel + ", " + universe.threads()
                + (universe.threads() == 1 ? " thread" : " threads");
    }

    static Map<String, @Nullable Object> json(Universe universe, long stepNanos) {
        Map<String, @Nullable Object> summary = new LinkedHashMap<>();
        summary.put("generation", universe.generation());
        summary.put("population", universe.population());
        summary.put(
                "occupied",
                universe.rule().stateCount() == 2
                        ? universe.population()
                        : universe.snapshot().occupiedCount());
        summary.put("bounds", universe.bounds().orElse(null));
        summary.put("rule", Patterns.ruleName(universe.rule()));
        summary.put("engine", universe.engine());
        summary.put("kernel", universe.kernel());
        summary.put("threads", universe.threads());
        summary.put("stepSeconds", BigDecimal.valueOf(stepNanos / 1000, 6));
        return summary;
    }

    /** Returns the CSV's heading line. Cell types' names cannot contain commas, so no name needs quotes. */
    static String csvHeading(Rule rule) {
        StringBuilder heading = new StringBuilder("generation,population,x,y,width,height");
        for (CellType type : mixedTypes(rule)) {
            heading.append(',').append(type.name());
        }
        return heading + "\n";
    }

    static String csvRow(Universe universe) {
        Bounds bounds = universe.bounds().orElse(null);
        StringBuilder row = new StringBuilder(universe.generation() + "," + universe.population() + ",");
        row.append(
                bounds == null ? ",,," : bounds.x() + "," + bounds.y() + "," + bounds.width() + "," + bounds.height());
        for (int type = 0; type < mixedTypes(universe.rule()).size(); type++) {
            row.append(',').append(liveCells(universe, type));
        }
        return row + "\n";
    }

    private static List<CellType> mixedTypes(Rule rule) {
        return rule.types().size() > 1 ? rule.types() : List.of();
    }

    private static BigInteger liveCells(Universe universe, int type) {
        return universe.count(universe.rule().state(type, true));
    }
}
