package org.lifeform.analysis.internal.census;

import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.Identification;

/** What a census says of an object. The population is that of its smallest phase; only a spaceship has a speed. */
public record ObjectLabel(
        Identification.Kind kind,
        long period,
        long population,
        @Nullable String apgcode,
        @Nullable String name,
        String speed) {
    /** Equal for objects that are counted together. */
    String key() {
        return name != null ? name : apgcode != null ? apgcode : kind + " " + period + " " + population + speed;
    }
}
