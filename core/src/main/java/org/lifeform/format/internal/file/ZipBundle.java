package org.lifeform.format.internal.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.internal.Memory;
import org.lifeform.io.TextStreams;
import org.lifeform.rule.RuleSearch;
import org.lifeform.rule.internal.table.RuleFile;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/** A zip of patterns and their rule files, unpacked in memory. Any scripts in the zip are ignored. */
public final class ZipBundle {
    public static final String SIGNATURE = "PK\3\4";
    private static final String RULE = ".rule";
    private static final String IGNORED_NAMES =
            "(?is)(.*/)?(__MACOSX/.*|\\.[^/]*)|.*(readme.*|\\.(lua|py|html?|doc|table|tree|colors|icons))";

    private final Map<String, byte[]> members = new TreeMap<>();

    /** Text added to an error, naming each .table or .tree file in the zip, since that old format is not supported. */
    private final StringBuilder oldTables = new StringBuilder();

    public ZipBundle(byte[] file) {
        long left = Math.min(
                Integer.MAX_VALUE / 2, Math.max(Limits.GZIP_FREE_BYTES, (long) Limits.GZIP_RATIO * file.length));
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            if (zip.getEntry("[Content_Types].xml") != null || zip.getEntry("mimetype") != null) {
                throw new LifeException("it is a spreadsheet or a document: save it as CSV or plain text");
            }
            if (entries.size() > Limits.BUNDLE_MEMBERS) {
                throw new LifeException("it is past the limit of " + Figures.of(Limits.BUNDLE_MEMBERS)
                        + " files in a zip: unpack it first");
            }
            for (ZipArchiveEntry entry : entries) {
                if (entry.getName().matches("(?is).*\\.(table|tree)")) {
                    oldTables.append(
                            " " + SafeText.quote(entry.getName()) + " is in the old format for rules, which is not"
                                    + " supported: put it in a .rule file, below @TABLE or @TREE.");
                }
                if (!entry.isDirectory() && !entry.getName().matches(IGNORED_NAMES)) {
                    byte[] bytes = unpack(zip, entry, left);
                    // A zip within a zip is left out, since it could unpack without end.
                    if (!new String(bytes, 0, Math.min(bytes.length, SIGNATURE.length()), StandardCharsets.ISO_8859_1)
                            .equals(SIGNATURE)) {
                        members.put(entry.getName(), bytes);
                    }
                    left -= bytes.length;
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new LifeException("its zip data is damaged, cut short, encrypted or packed in an unusual way", e);
        }
    }

    private static byte[] unpack(ZipFile zip, ZipArchiveEntry entry, long most) throws IOException {
        if (entry.getSize() > most || entry.getSize() > Memory.heap() / 4) {
            throw new LifeException("it is past the zip size limit of " + Figures.bytes(Limits.GZIP_FREE_BYTES)
                    + " and " + Limits.GZIP_RATIO
                    + " times its packed size, or too large for memory; if you trust it, unpack it first");
        }
        if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
            throw new IOException("unknown method");
        }
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException("wrong checksum");
            }
            return bytes;
        }
    }

    /** Returns a search for rule tables that tries the zip's own {@code .rule} files first. */
    public RuleSearch tables(RuleSearch others) throws IOException {
        RuleSearch search = others;
        for (String name : members.keySet()) {
            if (name.endsWith(RULE)) {
                search = search.carrying(
                        name.substring(name.lastIndexOf('/') + 1, name.length() - RULE.length()),
                        RuleFile.read(name, TextStreams.asUtf8(open(name))));
            }
        }
        return search;
    }

    /**
     * Returns the name of the file in the zip to open: the one asked for, or else the only one that is a pattern.
     *
     * @param tryToRead throws a LifeException for a member that cannot be read
     */
    public String choose(String wanted, Consumer<String> tryToRead) {
        List<String> names =
                members.keySet().stream().filter(name -> !name.endsWith(RULE)).toList();
        if (names.contains(wanted)) {
            return wanted;
        }
        List<String> patterns = new ArrayList<>();
        LifeException fault = null;
        for (String name : names) {
            try {
                tryToRead.accept(name);
                patterns.add(name);
            } catch (LifeException unreadable) {
                boolean isMeantAsPattern =
                        names.size() == 1 || name.matches("(?is).*\\.(rle|mc|mcl|cells|life?)(\\.gz)?");
                fault = fault == null && isMeantAsPattern ? unreadable : fault;
            }
        }
        if (fault != null && patterns.size() < 2) {
            throw new LifeException(fault.getMessage() + oldTables, fault);
        }
        if (patterns.isEmpty()) {
            throw new LifeException("it holds no pattern that can be read, and scripts are never run");
        }
        if (patterns.size() > 1 || !wanted.isEmpty()) {
            throw new LifeException((wanted.isEmpty()
                            ? "it holds " + patterns.size() + " patterns"
                            : "it holds no pattern " + SafeText.quote(wanted))
                    + ". After the zip's name put a / and one of: " + SafeText.line(String.join(", ", patterns)));
        }
        return patterns.get(0);
    }

    public InputStream open(String member) {
        return new ByteArrayInputStream(Objects.requireNonNull(members.get(member)));
    }
}
