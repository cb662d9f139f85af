package org.lifeform.window.file;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.viewer.Document;
import org.lifeform.viewer.DocumentFile;
import org.lifeform.viewer.history.Drawing;
import org.lifeform.window.dialog.FileNames;

/**
 * Copies of one window's unsaved drawings, kept as ordinary pattern files.
 *
 * <pre>
 * unsaved/WINDOW/lock          locked while the window is open
 * unsaved/WINDOW/TAB/1.rle     one file for each drawing of the tab
 * unsaved/WINDOW/TAB/origin    the tab's own file, if it has one
 * </pre>
 *
 * The operating system frees a lock however the program ends, so a window's folder that is not locked has been abandoned.
 * A pattern file that lies directly in a window's folder, where earlier releases put them, is a tab by itself.
 */
final class RecoveryFiles {
    private static final String FOLDER = "unsaved";
    private static final String LOCK = "lock";
    private static final String ORIGIN = "origin";

    /** The backup folders of this process's windows. Their locks are never tested, as testing would release them. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final StateFolder state;
    private final String own = FOLDER + "/" + UUID.randomUUID();
    private final Map<Document, Copies> tabs = new HashMap<>();
    private @Nullable FileChannel lock;
    private int lastNumber;

    /** A tab left by a crashed window: where it is backed up, its drawings' files, and the user's original file. */
    record Tab(Path place, List<Path> drawings, @Nullable DocumentFile file) {}

    /** The backup files that have been written for one open tab. */
    private static final class Copies {
        final Path folder;
        final Map<Drawing, Path> drawings = new HashMap<>();

        @Nullable
        DocumentFile origin;

        Copies(Path folder) {
            this.folder = folder;
        }
    }

    RecoveryFiles(StateFolder state) {
        this.state = state;
    }

    /** Updates the backup copies of unsaved drawings. An old copy is deleted only after the new ones are complete. */
    synchronized void keep(List<Document.Draft> drafts) throws IOException {
        Set<Document> outdated = new HashSet<>(tabs.keySet());
        for (Document.Draft draft : drafts) {
            if (!draft.unsaved().isEmpty()) {
                outdated.remove(draft.document());
                keep(draft);
            }
        }
        for (Document document : outdated) {
            FileUtils.deleteDirectory(
                    Objects.requireNonNull(tabs.remove(document)).folder.toFile());
        }
    }

    private void keep(Document.Draft draft) throws IOException {
        if (lock == null) {
            HELD.add(state.create(own));
            lock = openLock(state.resolve(own));
            lock.lock();
        }
        Copies copies = tabs.computeIfAbsent(
                draft.document(), any -> new Copies(state.resolve(own).resolve(nextName())));
        Files.createDirectories(copies.folder);
        DocumentFile origin = draft.file();
        if (origin != null && !origin.equals(copies.origin)) {
            String format = origin.format() == null ? "-" : origin.format().toString();
            StateFolder.write(
                    copies.folder.resolve(ORIGIN),
                    origin.path().toUri() + "\n" + format + "\n" + origin.modified() + "\n");
            copies.origin = origin;
        }
        // The drawing from the tab's file is backed up too, so that it can be kept if a recovered tab overwrites it.
        List<Drawing> wanted = Stream.concat(Stream.ofNullable(draft.inFile()), draft.unsaved().stream())
                .toList();
        for (Drawing drawing : wanted) {
            if (!copies.drawings.containsKey(drawing)) {
                Path file = copies.folder.resolve(nextName() + FileNames.losslessExtension(drawing.pattern()));
                Patterns.write(drawing.pattern(), file, warning -> {});
                StateFolder.keepPrivate(file, "rw-------");
                copies.drawings.put(drawing, file);
            }
        }
        for (Drawing drawing : List.copyOf(copies.drawings.keySet())) {
            if (!wanted.contains(drawing)) {
                Files.deleteIfExists(Objects.requireNonNull(copies.drawings.remove(drawing)));
            }
        }
    }

    /** Returns a new name for a backup file or folder. Leading zeros make the names sort in order of creation. */
    private String nextName() {
        return String.format(Locale.ROOT, "%06d", ++lastNumber);
    }

    private static FileChannel openLock(Path window) throws IOException {
        return FileChannel.open(window.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** Unlocks this window's backup folder. If it still holds drawings, the next window offers to recover them. */
    synchronized void release() throws IOException {
        if (lock != null) {
            lock.close();
            HELD.remove(state.resolve(own));
            deleteIfEmpty(state.resolve(own));
        }
    }

    /** Finds the backups of unsaved tabs that were left by windows which are no longer open. */
    List<Tab> abandoned() throws IOException {
        List<Tab> found = new ArrayList<>();
        for (Path window : list(state.resolve(FOLDER))) {
            if (!HELD.contains(window) && !tabsIn(window).isEmpty()) {
                try (FileChannel channel = openLock(window)) {
                    found.addAll(channel.tryLock() == null ? List.of() : tabsIn(window));
                }
            }
        }
        return found;
    }

    private static List<Tab> tabsIn(Path window) throws IOException {
        List<Tab> found = new ArrayList<>();
        for (Path place : list(window)) {
            List<Path> drawings = (Files.isDirectory(place) ? list(place) : List.of(place))
                    .stream()
                            .filter(file -> Format.ofFileName(file.toString()).isPresent())
                            .toList();
            if (!drawings.isEmpty()) {
                found.add(new Tab(place, drawings, readOrigin(place.resolve(ORIGIN))));
            }
        }
        return found;
    }

    /** Reads which file a backed-up tab was opened from. Returns null if that record is missing or damaged. */
    private static @Nullable DocumentFile readOrigin(Path note) {
        try {
            List<String> lines = Files.readAllLines(note);
            return new DocumentFile(
                    Path.of(URI.create(lines.get(0))),
                    lines.get(1).equals("-") ? null : Format.named(lines.get(1)),
                    Long.parseLong(lines.get(2)));
        } catch (IOException | RuntimeException unreadable) {
            return null;
        }
    }

    /** Deletes the backup of a crashed window's tab, and that window's folder if no other tab is left in it. */
    static void discard(Tab tab) throws IOException {
        FileUtils.deleteQuietly(tab.place.toFile());
        deleteIfEmpty(Objects.requireNonNull(tab.place.getParent()));
    }

    private static void deleteIfEmpty(Path window) throws IOException {
        if (tabsIn(window).isEmpty()) {
            FileUtils.deleteDirectory(window.toFile());
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
