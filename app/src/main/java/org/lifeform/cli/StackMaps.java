package org.lifeform.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Run by the build, to turn picocli's Java 5 class files into Java 8's, which have stack maps. Only such classes can be
 * verified once, for the class archive, rather than at every start.
 */
public final class StackMaps {
    private StackMaps() {}

    /** Changes the jar that the first argument names. */
    public static void main(String[] arguments) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
                DirectoryStream<Path> classes = Files.newDirectoryStream(jar.getPath("picocli"), "*.class")) {
            for (Path file : classes) {
                Files.write(file, upgraded(Files.readAllBytes(file)));
            }
        }
    }

    private static byte[] upgraded(byte[] classFile) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        ClassVisitor upgrader = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(int version, int access, String name, String signature, String parent, String[] faces) {
                super.visit(Opcodes.V1_8, access, name, signature, parent, faces);
            }
        };
        new ClassReader(classFile).accept(upgrader, 0);
        return writer.toByteArray();
    }
}
