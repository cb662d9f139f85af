package org.lifeform.soup.internal;

import java.util.List;
import org.lifeform.analysis.CensusEntry;

/** Some copies of an object in a soup. The name is "" if it has none. */
public record Find(String code, String name, long count) {
    public static List<Find> all(List<CensusEntry> census) {
        return census.stream().map(Find::of).toList();
    }

    private static Find of(CensusEntry entry) {
        String name = entry.name().orElse("");
        return new Find(entry.apgcode().orElseGet(() -> label(entry, name)), name, entry.count());
    }

    /** What has no apgcode gets apgsearch's label for that, followed by whatever else tells it from others. */
    private static String label(CensusEntry entry, String name) {
        String kind = switch (entry.kind()) {
            case STILL_LIFE -> "ov_s";
            case SPACESHIP -> "ov_q" + entry.period() + "_";
            default -> "ov_p" + entry.period() + "_";
        };
        return kind + entry.population() + (name.isEmpty() ? "" : "_" + name.replace(' ', '-'));
    }
}
