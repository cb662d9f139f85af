package org.lifeform.marking.exercise;

import java.util.List;
import java.util.Locale;
import org.lifeform.pattern.Edges;
import org.lifeform.rule.Rule;

/** The three exercises that are built in, which {@code --as} chooses between. */
public enum Assignment {
    LIFE1,
    LIFE2,
    TEXT;

    /** Returns the built-in assignment as an {@link Exercise}, the type that a teacher's own exercise has too. */
    public Exercise exercise() {
        if (this == TEXT) {
            return new Exercise(
                    toString(),
                    List.of(Rule.LIFE),
                    Edges.DEAD,
                    null,
                    "{rows} {columns}\n{pairs}\n",
                    "{file} --cell {type} -g {generations} --ui text",
                    OutputFormat.of("Generation = {generation}, Population = {population}\n{picture}\n\n", ""),
                    Ranges.classic(false));
        }
        OutputFormat framed = OutputFormat.of("*{dashes}*\n|{picture}|\n*{dashes}*\n\n\n", "\nFinished\n");
        return new Exercise(
                toString(),
                List.of(Rule.LIFE),
                Edges.DEAD,
                "X ",
                "{count}\n{pairs}\n",
                "{file} {columns} {rows} {generations}",
                framed.showing("", false, this == LIFE2),
                Ranges.classic(true));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
