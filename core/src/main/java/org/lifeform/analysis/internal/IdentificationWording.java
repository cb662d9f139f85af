package org.lifeform.analysis.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.Identification.Kind;
import org.lifeform.analysis.internal.census.Names;
import org.lifeform.analysis.internal.census.ObjectLabel;
import org.lifeform.analysis.internal.search.Trend;
import org.lifeform.internal.Figures;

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
            default ->
                "spaceship of period " + motion.period() + ", moving " + direction(motion) + " at " + speed(motion);
        };
        StringBuilder sentence = new StringBuilder(
                atOnce
                        ? Character.toUpperCase(what.charAt(0)) + what.substring(1)
                        : "Becomes," + when + ", " + withArticle(what));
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
        if (trend == null) {
            return "Still changing " + state;
        }
        return "Growing by " + cells(BigInteger.valueOf(trend.growth())) + " every "
                + (trend.period() == 1 ? "generation" : trend.period() + " generations")
                + (trendSeenFrom.compareTo(facts.generation) < 0
                        ? ", as measured from generation " + trendSeenFrom
                        : "")
                + "; still changing " + state;
    }

    static String cells(BigInteger count) {
        return count + (count.equals(BigInteger.ONE) ? " cell" : " cells");
    }

    private static String direction(Motion motion) {
        String vertical = motion.dy() < 0 ? "north" : motion.dy() > 0 ? "south" : "";
        String horizontal = motion.dx() < 0 ? "west" : motion.dx() > 0 ? "east" : "";
        if (vertical.isEmpty() || horizontal.isEmpty()) {
            return "orthogonally " + vertical + horizontal;
        }
        return (Math.abs(motion.dx()) == Math.abs(motion.dy()) ? "diagonally " : "obliquely ") + vertical + "-"
                + horizontal;
    }

    /** In the usual notation, where c is a cell a generation: c/4, 2c/5 or (2,1)c/6. */
    private static String speed(Motion motion) {
        long far = Math.max(Math.abs(motion.dx()), Math.abs(motion.dy()));
        long near = Math.min(Math.abs(motion.dx()), Math.abs(motion.dy()));
        if (near != 0 && near != far) {
            return "(" + far + "," + near + ")c/" + motion.period();
        }
        long common = Motion.gcd(far, motion.period());
        return (far == common ? "c" : far / common + "c")
                + (motion.period() == common ? "" : "/" + motion.period() / common);
    }

    private static String list(List<CensusEntry> census) {
        List<String> items = new ArrayList<>();
        long others = 0;
        for (CensusEntry entry : census) {
            if (items.size() < MOST_ENTRIES || census.size() == MOST_ENTRIES + 1) {
                items.add(entry(entry));
            } else {
                others += entry.count();
            }
        }
        if (others > 0) {
            items.add(others + " other objects");
        }
        return Figures.series(items, "and");
    }

    public static String entry(CensusEntry entry) {
        String name = entry.name().orElse(entry.kind().toString());
        String counted = entry.count() == 1 ? withArticle(name) : entry.count() + " " + Names.plural(name);
        if (entry.name().isPresent()) {
            return counted;
        }
        String code = entry.apgcode().orElse("");
        if (!code.isEmpty() && code.length() <= LONGEST_CODE) {
            return counted + " " + code;
        }
        return counted + " of " + (entry.kind() == Kind.STILL_LIFE ? "" : "period " + entry.period() + " with ")
                + cells(BigInteger.valueOf(entry.population()));
    }

    private static String withArticle(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }
}
