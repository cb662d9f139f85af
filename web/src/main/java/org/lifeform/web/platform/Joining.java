package org.lifeform.web.platform;

import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Replaces {@link Collectors#joining}, because TeaVM's version drops the delimiter after a leading empty string. */
public final class Joining {
    private Joining() {}

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), texts -> prefix + String.join(delimiter, texts) + suffix);
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }
}
