package org.lifeform.cli.command;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.CensusEntry;
import org.lifeform.analysis.GrowthKind;
import org.lifeform.analysis.Identification;

/** The JSON form of an identification, as {@code life identify} and {@code life collide} print it. */
final class IdentificationJson {
    private IdentificationJson() {}

    static Map<String, @Nullable Object> of(Identification answer) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        members.put("kind", answer.kind());
        members.put("period", boxed(answer.period()));
        members.put("dx", boxed(answer.dx()));
        members.put("dy", boxed(answer.dy()));
        members.put("apgcode", answer.apgcode().orElse(null));
        members.put("name", answer.name().orElse(null));
        members.put("settlesAt", answer.settlesAt().orElse(null));
        members.put(
                "finalPopulation",
                answer.settlesAt().isPresent() ? answer.population().orElse(null) : null);
        members.put("census", answer.census().map(Counted::all).orElse(null));
        members.put("growth", boxed(answer.growth()));
        members.put("growsAs", answer.growsAs().map(GrowthKind::toString).orElse(null));
        members.put("emits", answer.emits().map(Counted::all).orElse(null));
        members.put("measures", answer.measures().orElse(null));
        members.put("generation", answer.generation());
        members.put("population", answer.population().orElse(null));
        members.put("sentence", answer.sentence());
        return members;
    }

    private record Counted(
            @Nullable String name,
            long count,
            @Nullable String apgcode,
            Identification.Kind kind,
            long period,
            long population) {
        static List<Counted> all(List<CensusEntry> census) {
            return census.stream().map(Counted::of).toList();
        }

        static Counted of(CensusEntry entry) {
            return new Counted(
                    entry.name().orElse(null),
                    entry.count(),
                    entry.apgcode().orElse(null),
                    entry.kind(),
                    entry.period(),
                    entry.population());
        }
    }

    private static @Nullable Long boxed(OptionalLong value) {
        return value.isPresent() ? value.getAsLong() : null;
    }
}
