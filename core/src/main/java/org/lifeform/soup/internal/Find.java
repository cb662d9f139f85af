package org.lifeform.soup.internal;

import java.util.List;
import org.lifeform.analysis.CensusEntry;

/** An object that a soup left, with its apgcode or label, its name ("" if it has none) and the number of copies. */
public record Find(String code, String name, long count) {
    public static List<Find> all(List<CensusEntry> census) {
        return census.stream().map(Find::of).toList();
    }

    private static Find of(CensusEntry entry) {
        String name = entry.name().orElse("");
        return new Find(entry.apgcode().orElseGet(() -> label(entry, name)), name, entry.count());
    }

    /** Labels an object that has no apgcode: apgsearch's prefix for oversized objects, the population and any name. */
    private static String label(CensusEntry entry, String name) {
        String kind = switch (entry.kind()) {
            case STILL_LIFE -> "ov_s";
            case SPACESHIP -> "ov_q" + entry.period() + "_";
            default -> "ov_p" + entry.period() + "_";
        };
        return kind + entry.population() + (name.isEmpty() ? "" : "_" + name.replace(' ', '-'));
    }
}
