package org.lifeform.web.platform;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The methods of the JDK that the library calls and TeaVM's class library lacks. */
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
}
