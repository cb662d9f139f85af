package org.lifeform.rule.internal.notation;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Maps the common names of rules, such as "Day &amp; Night", to notations. They follow LifeViewer's aliases. */
final class RuleNames {
    private static final Map<String, String> NOTATIONS = Stream.of(
                    entry("Life", "B3/S23"),
                    entry("Conway's Life", "B3/S23"),
                    entry("Conway's Game of Life", "B3/S23"),
                    entry("2x2", "B36/S125"),
                    entry("34 Life", "B34/S34"),
                    entry("Anneal", "B4678/S35678"),
                    entry("AntiLife", "B0123478/S01234678"),
                    entry("Assimilation", "B345/S4567"),
                    entry("Bosco", "R5,C0,M1,S34..58,B34..45,NM"),
                    entry("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"),
                    entry("Brian's Brain", "/2/3"),
                    entry("Coagulations", "B378/S235678"),
                    entry("Coral", "B3/S45678"),
                    entry("Day & Night", "B3678/S34678"),
                    entry("Diamoeba", "B35678/S5678"),
                    entry("DotLife", "B3/S023"),
                    entry("DrighLife", "B367/S23"),
                    entry("DryLife", "B37/S23"),
                    entry("EightLife", "B3/S238"),
                    entry("Flock", "B3/S12"),
                    entry("Fredkin", "B1357/S02468"),
                    entry("Geology", "B3578/S24678"),
                    entry("Gnarl", "B1/S1"),
                    entry("Goat Flock", "B2in3/S123a"),
                    entry("Grounded Life", "B35/S23"),
                    entry("HighFlock", "B36/S12"),
                    entry("Holstein", "B35678/S4678"),
                    entry("HoneyLife", "B38/S238"),
                    entry("H-Trees", "B1/S012345678"),
                    entry("IronLife", "B36/S238"),
                    entry("Just Friends", "B2-a/S12"),
                    entry("LeapLife", "B2n3/S23-q"),
                    entry("Life without Death", "B3/S012345678"),
                    entry("Live Free or Die", "B2/S0"),
                    entry("LongLife", "B345/S5"),
                    entry("LowDeath", "B368/S238"),
                    entry("LowLife", "B3/S13"),
                    entry("Maze", "B3/S12345"),
                    entry("Mazectric", "B3/S1234"),
                    entry("Morley", "B368/S245"),
                    entry("Move", "B368/S245"),
                    entry("Pedestrian Life", "B38/S23"),
                    entry("Persian Rug", "B234/S"),
                    entry("Pseudo Life", "B357/S238"),
                    entry("Pulsar Life", "B3/S238"),
                    entry("Replicator", "B1357/S1357"),
                    entry("Salad", "B2i34c/S2-i3"),
                    entry("Seeds", "B2/S"),
                    entry("Serviettes", "B234/S"),
                    entry("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
                    entry("Stains", "B3678/S235678"),
                    entry("Star Trek", "B3/S0248"),
                    entry("Star Wars", "345/2/4"),
                    entry("tDryLife", "B37/S2-i34q"),
                    entry("tHighLife", "B36/S2-i34q"),
                    entry("tlife", "B3/S2-i34q"),
                    entry("Vote", "B5678/S45678"),
                    entry("Walled Cities", "B45678/S2345"))
            .collect(Collectors.toMap(rule -> key(rule.getKey()), Map.Entry::getValue));

    private RuleNames() {}

    /** Returns the notation of the rule with this name, or null if the name is unknown. */
    static @Nullable String notationOf(String name) {
        return NOTATIONS.get(key(name));
    }

    /** Returns a name without the things that people vary: case, spaces and punctuation. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("&", "and").replaceAll("[ '’_-]", "");
    }
}
