package org.lifeform.kernel.bytecode;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Optional;

/** Finds out, on first use, how wide this JVM's vectors are, or why it has none worth using. */
final class VectorSupport {
    private static final String MODULE = "jdk.incubator.vector";

    static final VectorSupport HERE = probe();

    /** The vector width in bits, or 0 if the scalar kernel is to be used. */
    final int bits;

    final String whyNot;

    private VectorSupport(int bits, String whyNot) {
        this.bits = bits;
        this.whyNot = whyNot;
    }

    private static VectorSupport probe() {
        String mode = System.getProperty("java.vm.info", "");
        if (mode.contains("interpreted mode") || mode.contains("emulated-client")) {
            return new VectorSupport(0, "this JVM runs without its optimising compiler");
        }
        int bits;
        try {
            Class<?> shape = Class.forName(module(), MODULE + ".VectorShape");
            Object preferred = shape.getMethod("preferredShape").invoke(null);
            bits = (Integer) shape.getMethod("vectorBitSize").invoke(preferred);
            useAnotherSpecies(Class.forName(shape.getModule(), MODULE + ".LongVector"));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            return new VectorSupport(0, "the Vector API is not loaded: start Java with --add-modules " + MODULE);
        }
        // Without AVX2, x86 lacks some integer vector instructions, and the API emulates them very slowly.
        String processor = System.getProperty("os.arch", "");
        if (bits < (processor.contains("86") || processor.equals("amd64") ? 256 : 128)) {
            return new VectorSupport(0, "this processor's " + bits + "-bit vectors are too narrow to help");
        }
        return new VectorSupport(Math.min(512, Integer.highestOneBit(bits)), "");
    }

    /**
     * Creates a vector of a size that the kernels do not use, which makes the vector code ready 0.4 s sooner. If only
     * one vector size is in use, the quick JIT compiler inlines every vector operation of a kernel, and that delays the
     * optimising compiler.
     */
    private static void useAnotherSpecies(Class<?> longVector) throws ReflectiveOperationException {
        Field species = longVector.getField("SPECIES_64");
        longVector.getMethod("zero", species.getType()).invoke(null, species.get(null));
    }

    /**
     * Returns the Vector API's module, and loads it if Java was started without it. That spares users a flag, and the
     * warning that comes with it. Loading takes an internal API of Java, which the runnable jar's manifest opens.
     */
    private static Module module() throws ReflectiveOperationException {
        Optional<Module> present = ModuleLayer.boot().findModule(MODULE);
        if (present.isPresent()) {
            return present.get();
        }
        Method load = Class.forName("jdk.internal.module.Modules").getMethod("loadModule", String.class);
        return (Module) load.invoke(null, MODULE);
    }
}
