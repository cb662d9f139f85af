package org.lifeform.web.platform;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** The methods of the JDK that the library calls and TeaVM's class library lacks or gets wrong. */
public final class JdkMethods {
    private JdkMethods() {}

    /**
     * Marks the replacement for the method of the same name in a class. Unless that method is static, the replacement
     * takes the object that it is called on as its first parameter.
     */
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Of {
        Class<?> value();

        boolean isStatic() default false;
    }

    @Of(Runtime.class)
    public static long maxMemory(Runtime runtime) {
        return (long) Host.heapMegabytes() << 20;
    }

    /** TeaVM's own leaves out the delimiters after any empty texts that come first. */
    @Of(value = Collectors.class, isStatic = true)
    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), texts -> prefix + String.join(delimiter, texts) + suffix);
    }

    @Of(value = Collectors.class, isStatic = true)
    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }
}
