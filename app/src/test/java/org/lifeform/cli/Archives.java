package org.lifeform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Makes students' files for tests. A file's content is given as text or as bytes. */
final class Archives {
    /** The numbers of compression methods, from the zip specification. */
    static final int STORED = 0;

    static final int ZSTANDARD = 93;
    static final int XZ = 95;

    private Archives() {}

    static byte[] zip(Map<String, ?> files) throws IOException {
        return zip(STORED, files);
    }

    static byte[] zip(int method, Map<String, ?> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            for (Map.Entry<String, ?> file : new TreeMap<>(files).entrySet()) {
                byte[] content = bytesOf(file.getValue());
                ByteArrayOutputStream packed = new ByteArrayOutputStream();
                try (OutputStream out = method == XZ
                        ? new XZOutputStream(packed, new LZMA2Options(0))
                        : method == ZSTANDARD ? new ZstdOutputStream(packed) : packed) {
                    out.write(content);
                }
                CRC32 crc = new CRC32();
                crc.update(content);
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                entry.setMethod(method);
                entry.setSize(content.length);
                entry.setCompressedSize(packed.size());
                entry.setCrc(crc.getValue());
                zip.addRawArchiveEntry(entry, new ByteArrayInputStream(packed.toByteArray()));
            }
        }
        return bytes.toByteArray();
    }

    static Path write(Path folder, Map<String, ?> files) throws IOException {
        for (Map.Entry<String, ?> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), bytesOf(file.getValue()));
        }
        return folder;
    }

    private static byte[] bytesOf(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8);
    }
}
