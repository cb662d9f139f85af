package org.lifeform.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.lifeform.marking.export.FileKinds;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** One of the example's solutions, perhaps with a class changed, run in this process. */
public final class Solution extends ClassLoader {
    private static final String FAILED = "it crashed, or would not end";

    /** Counted down at each branch, so that an endless mutant is stopped by its work and not by a clock. */
    private static long branchesLeft;

    private final Map<String, byte[]> classes;
    private final String main;

    Solution(Map<String, byte[]> classes, String main) {
        super(Solution.class.getClassLoader());
        this.classes = classes;
        this.main = main;
    }

    /** The classes of a folder of sources, by name. */
    static Map<String, byte[]> compile(Path sources, Path target) throws IOException {
        Stream<String> files = FileKinds.visibleIn(sources).stream().map(Path::toString);
        String[] arguments = Stream.concat(Stream.of("-proc:none", "-d", target.toString()), files)
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        Map<String, byte[]> classes = new TreeMap<>();
        for (Path file : FileKinds.visibleIn(target)) {
            classes.put(FileKinds.nameOf(file).replace(".class", ""), Files.readAllBytes(file));
        }
        return classes;
    }

    /** What it prints, given a run of so many cells. */
    String run(List<String> arguments, int cells) {
        PrintStream real = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, false, UTF_8));
        branchesLeft = 10_000 + 1000L * cells;
        try {
            loadClass(main).getMethod("main", String[].class).invoke(null, (Object) arguments.toArray(String[]::new));
            System.out.flush();
            return printed.toString(UTF_8);
        } catch (java.lang.reflect.InvocationTargetException thrown) {
            assertThat(thrown.getCause()).as("a fault of the harness").isNotInstanceOf(LinkageError.class);
            return FAILED;
        } catch (ReflectiveOperationException fault) {
            throw new AssertionError(fault);
        } finally {
            System.setOut(real);
        }
    }

    public static void countBranch() {
        if (--branchesLeft < 0) {
            throw new IllegalStateException(FAILED);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) {
            throw new ClassNotFoundException(name);
        }
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classes.get(name))
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String method, String type, String signature, String[] thrown) {
                                return new MethodVisitor(
                                        api, super.visitMethod(access, method, type, signature, thrown)) {
                                    @Override
                                    public void visitJumpInsn(int opcode, Label label) {
                                        visitMethodInsn(
                                                Opcodes.INVOKESTATIC,
                                                Type.getInternalName(Solution.class),
                                                "countBranch",
                                                "()V",
                                                false);
                                        super.visitJumpInsn(opcode, label);
                                    }
                                };
                            }
                        },
                        0);
        byte[] code = writer.toByteArray();
        return defineClass(name, code, 0, code.length);
    }
}
