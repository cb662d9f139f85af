package org.lifeform.analysis.internal.answer;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.lifeform.Limits;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identification.Kind;
import org.lifeform.analysis.Measures;
import org.lifeform.analysis.internal.CellList;
import org.lifeform.analysis.internal.Motion;
import org.lifeform.analysis.internal.Stepper;
import org.lifeform.analysis.internal.census.Ash;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.analysis.internal.census.Measuring;
import org.lifeform.analysis.internal.growth.Growth;
import org.lifeform.analysis.internal.growth.Source;
import org.lifeform.analysis.internal.search.Settled;
import org.lifeform.analysis.internal.search.Trend;
import org.lifeform.analysis.internal.search.Unsettled;
import org.lifeform.pattern.Pattern;

/** Makes the {@link Identification} for each way in which a search can end. */
public final class Answers {
    private Answers() {}

    public static Identification unknown(Pattern pattern, String reason) {
        String sentence = "Unknown: " + reason + ".";
        return new Identification(Kind.UNKNOWN, sentence, pattern.generation(), BigInteger.ZERO, null, null, null);
    }

    public static Identification of(Settled settled, Stepper stepper) {
        Pattern cells = settled.cells();
        Motion motion = settled.motion();
        Ash ash = settled.ash();
        Census census = new Census(cells.rule(), stepper);
        List<CensusEntry> entries = ash == null ? null : Census.entries(census.tally(ash));
        Kind kind = kind(settled, entries);
        CensusEntry whole = null;
        Measures measures = null;
        if (kind != Kind.ASH
                && motion != null
                && ash != null
                && ash.at(0).size() <= Limits.CENSUS_CELLS / motion.period()) {
            List<CellList> phases =
                    LongStream.range(0, motion.period()).mapToObj(ash::at).toList();
            whole = entries != null
                            && isOneObject(entries)
                            && entries.get(0).period() == motion.period()
                            && cells.rule().stateCount() == 2
                    ? entries.get(0)
                    : census.describe(phases, motion, cells.board());
            if (kind != Kind.STILL_LIFE) {
                measures = Measuring.of(phases, ash.at(motion.period()), motion, cells.rule(), cells.board());
            }
        }
        Identification.Remains remains = new Identification.Remains(entries, whole, measures);
        String sentence = Sentences.settled(kind, settled, remains);
        return new Identification(kind, sentence, cells.generation(), cells.population(), motion, remains, null);
    }

    private static Kind kind(Settled settled, @Nullable List<CensusEntry> census) {
        Motion motion = settled.motion();
        if (motion == null) {
            return census == null ? Kind.DIES_OUT : Kind.ASH;
        }
        boolean isSeveralObjects = census != null && !isOneObject(census);
        return isSeveralObjects && !settled.atOnce() ? Kind.ASH : Census.kindOf(motion);
    }

    private static boolean isOneObject(List<CensusEntry> census) {
        return census.size() == 1 && census.get(0).count() == 1;
    }

    public static Identification of(Unsettled seen, Stepper stepper) {
        Growth growth = Growth.of(seen, stepper);
        Trend trend = growth.trend();
        Source source = growth.source();
        Motion motion = source == null ? null : source.motion();
        if (motion == null && trend != null) {
            motion = new Motion(trend.period(), 0, 0);
        }
        Identification.Increase increase = new Identification.Increase(
                trend == null || motion == null ? null : trend.growthIn(motion.period()),
                source == null ? null : source.kind(),
                source == null ? List.of() : Census.entries(source.output()));
        Kind kind = trend == null && !growth.isQuadratic() ? Kind.STILL_CHANGING : Kind.GROWING;
        String sentence = Sentences.unsettled(seen, growth);
        return new Identification(
                kind, sentence, seen.end().generation(), seen.end().population(), motion, null, increase);
    }
}
