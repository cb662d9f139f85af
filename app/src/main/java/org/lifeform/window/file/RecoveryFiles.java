package org.lifeform.window.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.viewer.Document;

/**
 * Copies of one window's unsaved drawings, as ordinary pattern files in a folder of its own. The window holds a lock
 * there, which the system frees however the program ends; so a folder that is not locked has been abandoned.
 */
final class RecoveryFiles {
    private static final String FOLDER = "unsaved";
    private static final String LOCK = "lock";

    /** The folders of this program's windows. Trying one of their locks would free it. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final StateFolder state;
    private final String own = FOLDER + "/" + UUID.randomUUID();
    /** Each edit makes a new pattern, so one that has a copy needs no other. */
    private final IdentityHashMap<Pattern, Path> copies = new IdentityHashMap<>();

    private @Nullable FileChannel lock;
    private int written;

    RecoveryFiles(StateFolder state) {
        this.state = state;
    }

    /** Makes the folder hold just the unsaved ones among these. A new copy is whole before the old one goes. */
    synchronized void keep(List<Document.Draft> drafts) throws IOException {
        IdentityHashMap<Pattern, Path> outdated = new IdentityHashMap<>(copies);
        for (Document.Draft draft : drafts) {
            for (Pattern drawing : draft.unsaved() ? draft.candidates() : List.<Pattern>of()) {
                if (outdated.remove(drawing) == null && !copies.containsKey(drawing)) {
                    copies.put(drawing, write(draft.choosing(drawing)));
                }
            }
        }
        for (Pattern drawing : outdated.keySet()) {
            Files.deleteIfExists(Objects.requireNonNull(copies.remove(drawing)));
        }
    }

    private Path write(Document.Draft draft) throws IOException {
        Path folder = state.create(own);
        if (lock == null) {
            HELD.add(folder);
            lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
        Pattern drawing = draft.drawing();
        Path file = folder.resolve(++written + (drawing.cells().cells().tree() == null ? ".rle" : ".mc"));
        Patterns.write(
                drawing.name().isEmpty() && draft.file() != null ? drawing.withName(draft.title()) : drawing,
                file,
                warning -> {});
        StateFolder.keepPrivate(file, "rw-------");
        return file;
    }

    /** Lets the folder go; if it holds drawings, the next window offers them. */
    synchronized void release() throws IOException {
        if (lock != null) {
            lock.close();
            HELD.remove(state.resolve(own));
            discard(List.of(state.resolve(own).resolve(LOCK)));
        }
    }

    /** The drawings of windows that have gone. */
    List<Path> abandoned() throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path folder : list(state.resolve(FOLDER))) {
            if (!HELD.contains(folder) && !drawings(folder).isEmpty()) {
                try (FileChannel channel =
                        FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    found.addAll(channel.tryLock() == null ? List.of() : drawings(folder));
                }
            }
        }
        return found;
    }

    /** Deletes files, and each one's folder if that holds no other drawing. */
    void discard(List<Path> files) throws IOException {
        for (Path file : files) {
            Files.deleteIfExists(file);
            Path folder = Objects.requireNonNull(file.getParent());
            if (drawings(folder).isEmpty()) {
                FileUtils.deleteDirectory(folder.toFile());
            }
        }
    }

    private static List<Path> drawings(Path folder) throws IOException {
        return list(folder).stream()
                .filter(file -> Format.ofFileName(file.toString()).isPresent())
                .toList();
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
