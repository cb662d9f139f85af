package org.lifeform.cli.console;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;
import org.jline.terminal.spi.SystemStream;
import org.lifeform.LifeException;
import org.lifeform.terminal.Terminals;

/**
 * The stream behind {@code System.out}, which throws when a write fails. Java's own stream hides the failure, so a run
 * would go on writing into a closed pipe for ever, or report success on a full disk.
 */
public final class StandardOutput extends OutputStream {
    private static final int FILE_KIND = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xC000;

    private final OutputStream out = open(FileDescriptor.out, SystemStream.Output, "stdout.encoding");
    private boolean failed;

    /** Thrown when the program that reads our output has exited, as {@code head} does after ten lines. */
    public static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private StandardOutput() {}

    /** Makes standard output and standard error UTF-8. Standard output is buffered until it is flushed. */
    public static void install() {
        System.setOut(new PrintStream(new BufferedOutputStream(new StandardOutput()), false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(
                open(FileDescriptor.err, SystemStream.Error, "stderr.encoding"), true, StandardCharsets.UTF_8));
    }

    /** Opens a standard stream that takes UTF-8. For a Windows console, the text is converted to its code page. */
    private static OutputStream open(FileDescriptor descriptor, SystemStream stream, String encodingProperty) {
        OutputStream bytes = new FileOutputStream(descriptor);
        // In Java 17, the name of the property that gives the console's encoding starts with "sun.".
        String codePage = System.getProperty(encodingProperty, System.getProperty("sun." + encodingProperty));
        if (File.separatorChar != '\\'
                || codePage == null
                || !Charset.isSupported(codePage)
                || !Terminals.isTerminal(stream)) {
            return bytes;
        }
        return Uncheck.get(WriterOutputStream.builder()
                .setWriter(new OutputStreamWriter(bytes, Charset.forName(codePage)))
                .setCharset(StandardCharsets.UTF_8)
                .setWriteImmediately(true));
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (failed) {
            return;
        }
        try {
            out.write(bytes, offset, length);
            out.flush();
        } catch (IOException fault) {
            failed = true;
            throw isPipe(fault)
                    ? new Closed()
                    : new LifeException("cannot write to standard output: " + fault.getMessage(), fault);
        }
    }

    /** Tells whether standard output is a pipe or a socket. Outside Unix, it looks for "pipe" in the error. */
    private static boolean isPipe(IOException fault) {
        try {
            int kind = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_KIND;
            return kind == PIPE || kind == SOCKET;
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException notUnix) {
            return String.valueOf(fault.getMessage()).contains("pipe");
        }
    }
}
