package org.lifeform.format.internal.file;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader.Loaded;
import org.lifeform.format.internal.Bundled;
import org.lifeform.format.internal.Overrides;
import org.lifeform.format.internal.PatternParser;
import org.lifeform.format.internal.PatternWriter;
import org.lifeform.format.internal.apgcode.ApgcodeReader;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.io.AtomicFile;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;

/** Finds, opens and saves pattern files. It deals with gzip, zips and images, and hands text to {@link PatternParser}. */
public record PatternFiles(Overrides overrides, Consumer<String> warnings) {
    /** Enough of a file's first bytes to recognise a zip or an image. */
    private static final int SIGNATURE_BYTES = 10;

    /** Opens a file, {@code -} for standard input, {@code some.zip/member}, a bundled name or an apgcode. */
    public Loaded open(String fileOrName) {
        if (fileOrName.equals("-")) {
            return read(System.in, "standard input");
        }
        File file = new File(fileOrName);
        if (file.exists() && !file.isDirectory()) {
            return read(file.toPath(), "");
        }
        for (File zip = file.getParentFile(); zip != null; zip = zip.getParentFile()) {
            if (zip.isFile()) {
                return read(
                        zip.toPath(),
                        file.getPath().substring(zip.getPath().length() + 1).replace(File.separatorChar, '/'));
            }
        }
        PatternParser parser = new PatternParser(overrides, overrides.tables, warnings);
        Loaded bundled = parser.parseBundled(fileOrName);
        if (bundled != null) {
            return bundled;
        }
        if (file.isDirectory()) {
            throw new LifeException("cannot read " + SafeText.line(fileOrName) + ": it is a directory");
        }
        if (ApgcodeReader.isCode(fileOrName)) {
            return parser.parse(TextSource.of(fileOrName), "the apgcode");
        }
        throw new LifeException("there is no file or bundled pattern named \"" + SafeText.line(fileOrName) + "\"."
                + suggestion(fileOrName, file));
    }

    /** Suggests a file whose extension the user left off, or else a file or a bundled pattern with a similar name. */
    private static String suggestion(String typed, File missing) {
        List<String> candidates = new ArrayList<>(Bundled.names());
        String folder = missing.getParent();
        String[] siblings = Objects.requireNonNullElse(new File(folder == null ? "." : folder).list(), new String[0]);
        Arrays.sort(siblings);
        for (String sibling : siblings) {
            String path = SafeText.line(new File(folder, sibling).getPath());
            if (sibling.startsWith(missing.getName() + ".")
                    && !missing.getName().isEmpty()) {
                return " Did you mean " + path + "?";
            }
            candidates.add(path);
        }
        return Suggestions.didYouMean(typed, candidates);
    }

    /** Reads a file. If it is a zip, {@code member} names the pattern in it, or is "" for the only one. */
    public Loaded read(Path file, String member) {
        try (InputStream in = Files.newInputStream(file)) {
            long length = Files.isRegularFile(file) ? Files.size(file) : UnpackedStream.UNKNOWN_LENGTH;
            RuleSearch tables = overrides.tables.firstIn(Objects.requireNonNullElse(file.getParent(), Path.of(".")));
            return read(in, length, file.toString(), member, new PatternParser(overrides, tables, warnings));
        } catch (IOException e) {
            throw FileErrors.cannotRead(file.toString(), e);
        }
    }

    /** Reads a pattern from a stream, and leaves it open. Errors and warnings refer to it as {@code name}. */
    public Loaded read(InputStream in, String name) {
        return read(
                in, UnpackedStream.UNKNOWN_LENGTH, name, "", new PatternParser(overrides, overrides.tables, warnings));
    }

    private Loaded read(InputStream stream, long length, String name, String member, PatternParser parser) {
        try {
            InputStream in = new BufferedInputStream(stream);
            in.mark(SIGNATURE_BYTES);
            String signature = new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
            in.reset();
            if (signature.startsWith(ZipBundle.SIGNATURE)) {
                return readZip(readAll(in, length), name, member, parser.tables());
            }
            if (!member.isEmpty()) {
                throw new IOException(SafeText.quote(member) + " cannot be in it, as it is no folder and no zip");
            }
            if (PixelReader.recognises(signature)) {
                byte[] image = readAll(in, length);
                return parser.parseBinary(name, parsed -> PixelReader.read(image, parsed));
            }
            try (InputStream text = UnpackedStream.openText(in, length)) {
                return parser.parse(new TextSource(text), name);
            }
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    private Loaded readZip(byte[] zip, String name, String member, RuleSearch others) throws IOException {
        ZipBundle bundle;
        RuleSearch tables;
        String chosen;
        try {
            bundle = new ZipBundle(zip);
            tables = bundle.tables(others);
            PatternParser quiet = new PatternParser(overrides, tables, warning -> {});
            chosen = bundle.choose(member, each -> read(bundle.open(each), 0, each, "", quiet));
        } catch (LifeException e) {
            throw new LifeException(SafeText.line(name + ": " + e.getMessage()), e);
        }
        Loaded loaded =
                read(bundle.open(chosen), 0, name + "/" + chosen, "", new PatternParser(overrides, tables, warnings));
        return new Loaded(loaded.pattern(), null, loaded.losses());
    }

    private static byte[] readAll(InputStream in, long length) throws IOException {
        byte[] bytes = length > Limits.BINARY_BYTES ? null : in.readNBytes(Limits.BINARY_BYTES + 1);
        if (bytes == null || bytes.length > Limits.BINARY_BYTES) {
            throw new IOException(
                    "it is past the size limit of " + Figures.bytes(Limits.BINARY_BYTES) + " for a zip or an image");
        }
        return bytes;
    }

    /** Saves a pattern whole or not at all, gzipped if the name ends in {@code .gz}. Warnings come once it is saved. */
    public static void save(Pattern pattern, Path file, Format format, Consumer<String> warnings) {
        boolean isGzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
        List<String> held = new ArrayList<>();
        AtomicFile.write(file, out -> {
            try (OutputStream stream = isGzipped ? new ReadableGzip(out) : out) {
                PatternWriter.write(pattern, stream, format, held::add);
            }
        });
        String name = AtomicFile.isStandardOutput(file) ? "standard output" : SafeText.line(file.toString());
        held.forEach(warning -> warnings.accept(name + ": " + warning));
    }
}
