package org.lifeform.cli.command;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.Identification;

/** The JSON form of an identification, as {@code life identify} and {@code life collide} print it. */
final class IdentificationJson {
    private IdentificationJson() {}

    static Map<String, @Nullable Object> of(Identification answer) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        members.put("kind", answer.kind());
        members.put("period", answer.period());
        members.put("dx", answer.dx());
        members.put("dy", answer.dy());
        members.put("apgcode", answer.apgcode());
        members.put("name", answer.name());
        members.put("settlesAt", answer.settlesAt());
        members.put("finalPopulation", answer.settlesAt().flatMap(settled -> answer.population()));
        members.put("census", answer.census());
        members.put("growth", answer.growth());
        members.put("growsAs", answer.growsAs());
        members.put("emits", answer.emits());
        members.put("measures", answer.measures());
        members.put("generation", answer.generation());
        members.put("population", answer.population());
        members.put("sentence", answer.sentence());
        return members;
    }
}
