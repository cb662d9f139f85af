package org.lifeform.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Decodes text files. Patterns, cell types and students' outputs all go through it, so they accept the same encodings.
 */
public final class TextStreams {
    /** The words with which an error message names the likely cause of zero bytes in a text file. */
    public static final String WITHOUT_MARK = "UTF-16 without a byte-order mark";

    private TextStreams() {}

    /** Converts a stream to UTF-8. It is assumed to be UTF-8 already, unless a byte-order mark says otherwise. */
    public static InputStream asUtf8(InputStream in) throws IOException {
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return text.hasBOM()
                ? ReaderInputStream.builder()
                        .setReader(new InputStreamReader(text, text.getBOMCharsetName()))
                        .setCharset(StandardCharsets.UTF_8)
                        .get()
                : text;
    }
}
