package org.lifeform.analysis.internal.answer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identification.Kind;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Nouns;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.analysis.internal.census.Sighting;
import org.lifeform.analysis.internal.growth.Growth;
import org.lifeform.analysis.internal.growth.Source;
import org.lifeform.analysis.internal.search.Settled;
import org.lifeform.analysis.internal.search.Trend;
import org.lifeform.analysis.internal.search.Unsettled;
import org.lifeform.text.Figures;

/** Puts an identification into words. */
final class Sentences {
    private static final int MOST_ENTRIES = 12;

    private Sentences() {}

    static String settled(Kind kind, Settled settled, Identification.Remains remains) {
        String when = " at generation " + settled.cells().generation();
        List<CensusEntry> census = remains.census();
        if (kind == Kind.DIES_OUT) {
            return "Dies out" + when + (settled.atOnce() ? ": it has no live cells to begin with." : ".");
        }
        String cells = Nouns.cells(settled.cells().population());
        Motion motion = settled.motion();
        if (kind == Kind.ASH && census != null && census.stream().allMatch(entry -> entry.kind() == Kind.SPACESHIP)) {
            return "Only spaceships that never meet are left" + when + ", with " + cells + ": " + list(census) + ".";
        }
        if (kind == Kind.ASH || motion == null) {
            return "Settles into ash" + when + " with " + cells + ": " + list(Objects.requireNonNull(census)) + "."
                    + (motion == null || motion.period() == 1
                            ? ""
                            : " The whole repeats with period " + motion.period() + ".");
        }
        String what = switch (kind) {
            case STILL_LIFE -> "still life of " + cells;
            case OSCILLATOR -> "oscillator of period " + motion.period();
            default -> "spaceship of period " + motion.period() + travel(motion);
        };
        StringBuilder sentence = new StringBuilder(
                settled.atOnce() ? StringUtils.capitalize(what) : "Becomes," + when + ", " + Nouns.withArticle(what));
        CensusEntry whole = remains.whole();
        if (whole != null) {
            whole.name().ifPresent(name -> sentence.append(": " + Nouns.withArticle(name)));
            whole.apgcode()
                    .filter(code -> code.length() <= CensusEntry.LONGEST_CODE_IN_TEXT)
                    .ifPresent(code -> sentence.append(" (" + code + ")"));
        }
        if (census != null && (census.size() > 1 || census.get(0).count() > 1)) {
            sentence.append(", made of ").append(list(census));
        }
        return sentence
                + (census == null && !settled.atOnce()
                        ? ". No census could be taken, so it may be several objects."
                        : ".");
    }

    static String unsettled(Unsettled seen, Growth growth) {
        Source source = growth.source();
        StringBuilder text = new StringBuilder();
        if (source != null) {
            text.append(
                    source.isAlone()
                            ? StringUtils.capitalize(source(source))
                            : "Includes " + Nouns.withArticle(source(source)));
            text.append(". ");
        }
        if (growth.trend() != null) {
            text.append(steadyGrowth(growth.trend(), source, seen) + "; still changing");
        } else {
            text.append(
                    growth.isQuadratic() ? "Growing with the square of the time; still changing" : "Still changing");
        }
        text.append(" at generation " + seen.end().generation() + ", with "
                + Nouns.cells(seen.end().population()) + ".");
        if (growth.fall() != null) {
            text.append(" It grows for a while, but its population has fallen again by generation " + growth.fall()
                    + ", as a sawtooth's does.");
        }
        if (growth.trend() == null && seen.meeting().isPresent()) {
            text.append(
                    " Each of its objects would repeat if it were alone, but a spaceship reaches another object near generation "
                            + seen.generationAt(seen.meeting().getAsLong()) + ".");
        }
        if (seen.obstacle() != null) {
            text.append(" The search stopped there, short of the limit of " + seen.limit() + " generations: "
                    + seen.obstacle() + ".");
        }
        return text.toString();
    }

    private static String steadyGrowth(Trend trend, @Nullable Source source, Unsettled seen) {
        Motion motion = source != null && source.isAlone() ? source.motion() : null;
        long period = motion == null ? trend.period() : motion.period();
        long least = Math.round((double) trend.growth() * period / trend.period());
        long most = Math.round((double) Collections.max(trend.gains()) * period / trend.period());
        return "Growing by " + (least == most ? "" : least + " to ") + Nouns.cells(most) + " every "
                + (period == 1 ? "generation" : period + " generations")
                + (trend.start() < seen.time()
                        ? ", as measured from generation " + seen.generationAt(trend.start())
                        : "");
    }

    private static String travel(Motion motion) {
        String line = motion.dx() == 0 || motion.dy() == 0
                ? "orthogonally "
                : Math.abs(motion.dx()) == Math.abs(motion.dy()) ? "diagonally " : "obliquely ";
        return ", moving " + line + motion.heading() + " at " + motion.speed();
    }

    /** Describes what makes a pattern grow, as in "gun of period 30, firing a glider south-east". */
    private static String source(Source source) {
        Motion motion = source.motion();
        if (motion == null) {
            return source.kind().toString();
        }
        List<String> fired = new ArrayList<>();
        Map<Sighting, Long> left = new HashMap<>();
        source.output().forEach((seen, count) -> {
            if (seen.heading().isEmpty()) {
                left.put(seen, count);
            } else {
                fired.add(seen.object().withCount(count) + " " + seen.heading());
            }
        });
        Collections.sort(fired);
        Source offspring = source.offspring();
        return source.kind() + " of period " + motion.period() + (motion.moves() ? travel(motion) : "")
                + (fired.isEmpty() ? "" : ", firing " + Figures.series(fired, "and"))
                + (left.isEmpty() ? "" : (offspring == null ? ", leaving " : ", making ") + list(Census.entries(left)))
                + (source.exactPeriod() == motion.period()
                        ? ""
                        : "; some of its still lifes come and go with period " + source.exactPeriod())
                + (offspring == null ? "" : " each period; each is " + Nouns.withArticle(source(offspring)));
    }

    private static String list(List<CensusEntry> census) {
        List<String> items = new ArrayList<>();
        long others = 0;
        for (CensusEntry entry : census) {
            if (items.size() < MOST_ENTRIES || census.size() == MOST_ENTRIES + 1) {
                items.add(entry.toString());
            } else {
                others += entry.count();
            }
        }
        if (others > 0) {
            items.add(others + " other objects");
        }
        return Figures.series(items, "and");
    }
}
