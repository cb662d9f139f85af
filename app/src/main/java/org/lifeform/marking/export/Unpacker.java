package org.lifeform.marking.export;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.function.Uncheck;
import org.lifeform.io.FileErrors;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.XZInputStream;

/** Copies folders and unpacks archives. Each Unpacker limits the total size and number of the files that it writes. */
final class Unpacker {
    private static final long MOST_BYTES = 1L << 30;
    private static final int MOST_FILES = 100_000;
    private static final int MOST_PATH_LENGTH = 900;

    /** The most memory, in kilobytes, that an archive may ask its decompressor to use. */
    private static final int MOST_MEMORY_KB = 1 << 18;

    private static final int OWNER_MAY_RUN = 0b001_000_000;

    private long bytes;
    private int files;

    /** Copies a file, or a folder's files that pass a filter. Links are followed only to files inside that folder. */
    void copy(Path source, Path target, Predicate<Path> wanted) throws IOException, UnreadableWork {
        copy(source.toRealPath(), source.toRealPath(), target, wanted);
    }

    private void copy(Path root, Path source, Path target, Predicate<Path> wanted) throws IOException, UnreadableWork {
        if (Files.isRegularFile(source) && source.toRealPath().startsWith(root)) {
            count(Files.size(source), 1);
            try (InputStream in = Files.newInputStream(source)) {
                Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
            }
            target.toFile().setExecutable(Files.isExecutable(source));
        } else if (Files.isDirectory(source) && !Files.isSymbolicLink(source)) {
            count(0, 1);
            Files.createDirectories(target);
            for (Path entry : FileKinds.allIn(source)) {
                if (wanted.test(entry)) {
                    copy(root, entry, target.resolve(entry.getFileName()), wanted);
                }
            }
        }
    }

    /** Unpacks an archive into a folder. No entry can be written outside that folder, and no links are created. */
    void unpack(Path archive, Path folder) throws IOException, UnreadableWork {
        String name = FileKinds.nameOf(archive);
        Files.createDirectories(folder);
        // Opening the archive is tested first, since a failure to open it is the machine's fault, not the student's.
        Files.newInputStream(archive).close();
        try {
            switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
                case "zip" -> unzip(archive, folder);
                case "7z" -> un7z(archive, folder);
                case "rar" ->
                    throw new UnreadableWork(
                            SafeText.line(name) + " is a RAR archive, which cannot be opened; zip it instead");
                default -> untar(archive, folder);
            }
        } catch (UncheckedIOException cannotWrite) {
            // An error in writing arrives as an unchecked exception, so that it is not mistaken for a damaged archive.
            throw cannotWrite.getCause();
        } catch (IOException | RuntimeException damage) {
            String cause = damage instanceof IOException fault ? FileErrors.reason(fault) : "it is damaged";
            throw new UnreadableWork(
                    SafeText.line(name) + " cannot be unpacked: "
                            + (cause.contains(archive.toString()) || cause.contains("not a ZIP")
                                    ? "it is damaged or cut short"
                                    : cause),
                    damage);
        }
    }

    private void unzip(Path archive, Path folder) throws IOException, UnreadableWork {
        try (ZipFile zip = ZipFile.builder()
                .setPath(archive)
                .setZstdInputStreamFactory(ZstdInputStream::new)
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream in = open(zip, entry)) {
                    // A name that is not UTF-8 is read in code page 437, the zip format's original encoding.
                    boolean isUtf8 = entry.getNameSource() != ZipArchiveEntry.NameSource.NAME
                            || !new String(entry.getRawName(), StandardCharsets.UTF_8).contains("\ufffd");
                    String name = isUtf8 ? entry.getName() : new String(entry.getRawName(), Charset.forName("IBM437"));
                    write(folder, name, name.matches("(?s).*[/\\\\]"), entry.getUnixMode(), in);
                }
            }
        }
    }

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getMethod() == ZipMethod.XZ.getCode()) {
            return new XZInputStream(zip.getRawInputStream(entry), MOST_MEMORY_KB);
        }
        if (entry.getMethod() != ZipMethod.LZMA.getCode()) {
            return zip.getInputStream(entry);
        }
        // In a zip, LZMA data starts with four bytes of version and length, one of settings, and the dictionary's size.
        DataInputStream raw = new DataInputStream(new BufferedInputStream(zip.getRawInputStream(entry)));
        raw.skipNBytes(4);
        byte settings = raw.readByte();
        int dictionary = Math.min(Integer.reverseBytes(raw.readInt()), MOST_MEMORY_KB << 10);
        boolean hasEndMark = (entry.getRawFlag() & 2) != 0;
        return new LZMAInputStream(raw, hasEndMark ? -1 : entry.getSize(), settings, dictionary);
    }

    private void un7z(Path archive, Path folder) throws IOException, UnreadableWork {
        try (SevenZFile seven = SevenZFile.builder()
                .setPath(archive)
                .setMaxMemoryLimitKiB(MOST_MEMORY_KB)
                .get()) {
            for (SevenZArchiveEntry entry : seven.getEntries()) {
                write(folder, entry.getName(), entry.isDirectory(), 0, seven.getInputStream(entry));
            }
        }
    }

    private void untar(Path archive, Path folder) throws IOException, UnreadableWork {
        try (InputStream file = new BufferedInputStream(Files.newInputStream(archive));
                TarArchiveInputStream tar = new TarArchiveInputStream(
                        FileKinds.nameOf(archive).matches("(?is).*\\.tar")
                                ? file
                                : new CompressorStreamFactory(true, MOST_MEMORY_KB)
                                        .createCompressorInputStream(file, Set.of("gz", "xz", "bzip2")))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                write(folder, entry.getName(), entry.isDirectory(), entry.getMode(), tar);
            }
        }
    }

    private void write(Path folder, String name, boolean isFolder, int mode, InputStream in)
            throws IOException, UnreadableWork {
        count(0, 1);
        List<String> parts = Stream.of(name.split("[/\\\\]"))
                .filter(part -> !part.matches("\\.{0,2}"))
                .toList();
        Path target = folder;
        for (String part : parts) {
            if (Files.isRegularFile(target) || target.toString().length() > MOST_PATH_LENGTH) {
                // An entry is skipped if its path is too long or runs through a file. The program may not need it.
                return;
            }
            target = target.resolve(FileKinds.allowedName(part));
            if (FileKinds.isLitter(part)) {
                // Litter is not unpacked, but an empty .git folder is kept to show that the work is a repository.
                Uncheck.accept(
                        Files::createDirectories, part.equals(".git") && !Files.exists(target) ? target : folder);
                return;
            }
        }
        if (isFolder ? Files.isRegularFile(target) : Files.isDirectory(target)) {
            return;
        }
        Uncheck.accept(Files::createDirectories, isFolder ? target : FileKinds.parentOf(target));
        if (!isFolder) {
            save(in, target);
            target.toFile().setExecutable((mode & OWNER_MAY_RUN) != 0);
        }
    }

    private void save(InputStream in, Path target) throws IOException, UnreadableWork {
        byte[] buffer = new byte[1 << 16];
        boolean isReading = false;
        try (OutputStream out = Files.newOutputStream(target)) {
            for (int length = 0; length >= 0; isReading = false) {
                count(length, 0);
                out.write(buffer, 0, length);
                isReading = true;
                length = in.read(buffer);
            }
        } catch (IOException fault) {
            if (isReading) {
                throw fault;
            }
            throw new UncheckedIOException(fault);
        }
    }

    private void count(long moreBytes, int moreFiles) throws UnreadableWork {
        bytes += moreBytes;
        files += moreFiles;
        if (bytes > MOST_BYTES || files > MOST_FILES) {
            throw new UnreadableWork("it is past the limit of " + Figures.bytes(MOST_BYTES) + " and "
                    + Figures.of(MOST_FILES) + " files");
        }
    }
}
