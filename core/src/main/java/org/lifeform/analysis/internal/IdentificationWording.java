package org.lifeform.analysis.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identification.Kind;
import org.lifeform.analysis.Measures;
import org.lifeform.analysis.internal.census.Census;
import org.lifeform.analysis.internal.census.Names;
import org.lifeform.analysis.internal.census.ObjectLabel;
import org.lifeform.analysis.internal.growth.Source;
import org.lifeform.analysis.internal.search.Trend;
import org.lifeform.text.Figures;

/** Puts an identification into words. */
public final class IdentificationWording {
    private static final int MOST_ENTRIES = 12;
    private static final int LONGEST_CODE = 60;

    private IdentificationWording() {}

    /** The sentence for a pattern that has settled, perhaps {@code atOnce}. */
    public static String settled(Findings facts, boolean atOnce) {
        String when = " at generation " + facts.generation;
        if (facts.kind == Kind.DIES_OUT) {
            return atOnce ? "Dies out" + when + ": it has no live cells to begin with." : "Dies out" + when + ".";
        }
        Motion motion = facts.motion;
        List<CensusEntry> census = facts.census;
        if (facts.kind == Kind.ASH
                && census != null
                && census.stream().allMatch(entry -> entry.kind() == Kind.SPACESHIP)) {
            return "Only spaceships that never meet are left" + when + ", with " + cells(facts.population) + ": "
                    + list(census) + ".";
        }
        if (facts.kind == Kind.ASH || motion == null) {
            return "Settles into ash" + when + " with " + cells(facts.population)
                    + (census == null ? ", too large or too slow to repeat for a census" : ": " + list(census)) + "."
                    + (motion == null || motion.period() == 1
                            ? ""
                            : " The whole repeats with period " + motion.period() + ".");
        }
        String what = switch (facts.kind) {
            case STILL_LIFE -> "still life of " + cells(facts.population);
            case OSCILLATOR -> "oscillator of period " + motion.period();
            default -> "spaceship of period " + motion.period() + travel(motion);
        };
        StringBuilder sentence =
                new StringBuilder(atOnce ? StringUtils.capitalize(what) : "Becomes," + when + ", " + withArticle(what));
        ObjectLabel label = facts.label;
        String code = label == null ? null : label.apgcode();
        code = code != null && code.length() <= LONGEST_CODE ? code : null;
        if (label != null && label.name() != null) {
            sentence.append(": ").append(withArticle(label.name()));
        }
        if (code != null) {
            sentence.append(" (").append(code).append(')');
        }
        if (census != null && (census.size() > 1 || census.get(0).count() > 1)) {
            sentence.append(", made of ").append(list(census));
        }
        return sentence.append('.').toString();
    }

    /** The sentence for a pattern that has not. */
    public static String unsettled(Findings facts, BigInteger trendSeenFrom) {
        String state = "at generation " + facts.generation + ", with " + cells(facts.population) + ".";
        Trend trend = facts.trend;
        Source source = facts.source;
        String named = source == null ? "" : StringUtils.capitalize(source(source)) + ". ";
        if (trend == null) {
            return named
                    + (source == null ? "Still changing " : "Growing with the square of the time; still changing ")
                    + state;
        }
        long period = facts.motion == null ? trend.period() : facts.motion.period();
        return named + "Growing by " + cells(BigInteger.valueOf(trend.growthIn(period))) + " every "
                + (period == 1 ? "generation" : period + " generations")
                + (trendSeenFrom.compareTo(facts.generation) < 0
                        ? ", as measured from generation " + trendSeenFrom
                        : "")
                + "; still changing " + state;
    }

    static String cells(BigInteger count) {
        return count + (count.equals(BigInteger.ONE) ? " cell" : " cells");
    }

    private static String travel(Motion motion) {
        String line = motion.dx() == 0 || motion.dy() == 0
                ? "orthogonally "
                : Math.abs(motion.dx()) == Math.abs(motion.dy()) ? "diagonally " : "obliquely ";
        return ", moving " + line + motion.heading() + " at " + motion.speed();
    }

    /** Such as "gun of period 30, firing a glider south-east". */
    private static String source(Source source) {
        Motion motion = source.motion();
        if (motion == null) {
            return source.kind().toString();
        }
        List<String> fired = new ArrayList<>();
        Map<Census.Sighting, Long> left = new HashMap<>();
        source.output().forEach((seen, count) -> {
            if (seen.heading().isEmpty()) {
                left.put(seen, count);
            } else {
                fired.add(entry(seen.label(), count) + " " + seen.heading());
            }
        });
        Collections.sort(fired);
        Source offspring = source.offspring();
        return source.kind() + " of period " + motion.period() + (motion.moves() ? travel(motion) : "")
                + (fired.isEmpty() ? "" : ", firing " + Figures.series(fired, "and"))
                + (left.isEmpty()
                        ? ""
                        : (offspring == null ? ", leaving " : ", making ") + list(Census.entries(left.entrySet())))
                + (offspring == null ? "" : " each period; each is " + withArticle(source(offspring)));
    }

    /** The measures of an oscillator or a spaceship. */
    public static String measures(Measures measures) {
        long least = measures.leastPopulation();
        long most = measures.greatestPopulation();
        return "Population " + least + (most == least ? "" : " to " + most) + ", bounding box " + measures.width()
                + " by " + measures.height() + ", mod " + measures.mod() + ", heat "
                + Figures.decimal(measures.heat(), 2)
                + ".";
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

    public static String entry(ObjectLabel label, long count) {
        String name = Objects.requireNonNullElse(label.name(), label.kind().toString());
        String counted = count == 1 ? withArticle(name) : count + " " + Names.plural(name);
        if (label.name() != null) {
            return counted;
        }
        String code = Objects.requireNonNullElse(label.apgcode(), "");
        if (!code.isEmpty() && code.length() <= LONGEST_CODE) {
            return counted + " " + code;
        }
        return counted + " of " + (label.kind() == Kind.STILL_LIFE ? "" : "period " + label.period() + " with ")
                + cells(BigInteger.valueOf(label.population()))
                + (label.speed().isEmpty() ? "" : " at " + label.speed());
    }

    private static String withArticle(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }
}
