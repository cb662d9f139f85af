package org.lifeform.pattern.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.internal.Memory;
import org.lifeform.text.Figures;

/** Stores immutable cells as a sorted list of the 64 by 64 blocks that are not empty. */
public final class SparseCells implements Cells {
    private static final int ENTRY_BYTES = 100;

    private final int planes;
    private final Entry[] entries;

    private SparseCells(int planes, Entry[] entries) {
        this.planes = planes;
        this.entries = entries;
    }

    static long bytesPerBlock(int planes) {
        return (long) planes * Block.SIDE * Long.BYTES + ENTRY_BYTES;
    }

    @Override
    public int planes() {
        return planes;
    }

    @Override
    public void forEachBlock(Region region, Block.Visitor visitor) {
        int found = Arrays.binarySearch(entries, new Entry(Block.start(region.left()), Block.start(region.top())));
        for (int i = found < 0 ? -found - 1 : found; i < entries.length && entries[i].y < region.bottom(); i++) {
            Entry entry = entries[i];
            if (region.meets(entry.x, entry.y, Block.SIDE)) {
                visitor.visit(entry.x, entry.y, entry.words);
            }
        }
    }

    /** A block and its position. Entries are ordered by row, and then by column. */
    private static final class Entry implements Comparable<Entry> {
        private static final long[] UNFILLED = {};

        final long x;
        final long y;
        long[] words = UNFILLED;

        /**
         * The block that was written to just after this block. A file is read row by row, so the same two blocks will
         * probably follow each other in the next row, and remembering the second saves a look-up.
         */
        @Nullable
        Entry follower;

        Entry(long x, long y) {
            this.x = x;
            this.y = y;
        }

        boolean holds(long column, long row) {
            return x == Block.start(column) && y == Block.start(row);
        }

        @Override
        public int compareTo(Entry other) {
            return y != other.y ? Long.compare(y, other.y) : Long.compare(x, other.x);
        }
    }

    /** Collects cells in any order, and throws an error if they would take more than half of the heap. */
    public static final class Builder {
        private int planes;
        private long mostBlocks;
        private final Map<Entry, Entry> entries = new TreeMap<>();
        private @Nullable Entry latest;

        public Builder(int planes) {
            widenTo(planes);
        }

        /** Adds bit planes, if necessary, so that states of this many bits can be stored. */
        public void widenTo(int bits) {
            if (bits > planes) {
                planes = bits;
                mostBlocks = Memory.heap() / 2 / bytesPerBlock(planes);
                checkRoom(entries.size());
                for (Entry entry : entries.keySet()) {
                    entry.words = Arrays.copyOf(entry.words, planes * Block.SIDE);
                }
            }
        }

        /** Sets the state of one cell, replacing any earlier state. */
        public void set(long x, long y, int state) {
            long[] words = block(x, y);
            for (int plane = 0; plane < planes; plane++) {
                int index = plane * Block.SIDE + (int) (y & 63);
                words[index] = (words[index] & ~(1L << x)) | ((long) (state >> plane & 1) << x);
            }
        }

        /** Sets a row of {@code length} empty cells, from (x, y) rightwards, to a state. */
        public void addRun(long x, long y, long length, int state) {
            checkRoom(state == 0 ? 0 : (double) length / Block.SIDE);
            for (long done = 0; state != 0 && done < length; done += Block.SIDE) {
                for (int plane = 0; plane < planes; plane++) {
                    addBits(x + done, y, plane, (state >> plane & 1) * Block.lowBits(length - done));
                }
            }
        }

        /**
         * Sets up to 64 cells of row {@code y} in one bit plane. Bit 0 is column {@code x}, which may be any column.
         */
        public void addBits(long x, long y, int plane, long bits) {
            int index = plane * Block.SIDE + (int) (y & 63);
            long here = bits << x;
            long spilled = Block.shift(bits, (x & 63) - Block.SIDE);
            if (here != 0) {
                block(x, y)[index] |= here;
            }
            if (spilled != 0) {
                block(x + Block.SIDE, y)[index] |= spilled;
            }
        }

        /** Adds a block where there is none yet, unless it is empty. The array is kept, and must not be changed. */
        public void addBlock(long x, long y, long[] words) {
            if (!Block.isEmpty(words)) {
                add(new Entry(x, y), words);
            }
        }

        private long[] block(long x, long y) {
            Entry entry = latest;
            if (entry != null && entry.holds(x, y)) {
                return entry.words;
            }
            Entry next = entry == null ? null : entry.follower;
            if (next == null || !next.holds(x, y)) {
                next = find(x, y);
                if (entry != null) {
                    entry.follower = next;
                }
            }
            latest = next;
            return next.words;
        }

        private Entry find(long x, long y) {
            Entry wanted = new Entry(Block.start(x), Block.start(y));
            Entry entry = entries.get(wanted);
            return entry != null ? entry : add(wanted, new long[planes * Block.SIDE]);
        }

        private Entry add(Entry entry, long[] words) {
            Region.checkReach(entry.x, entry.y);
            checkRoom(entries.size() + 1);
            entry.words = words;
            entries.put(entry, entry);
            return entry;
        }

        /** Throws an error if this many blocks would not fit in memory. */
        public void checkRoom(double blocks) {
            if (blocks > mostBlocks) {
                throw new LifeException("the pattern's cells need more than the memory limit of "
                        + Figures.bytes(Memory.heap() / 2) + ", half of Java's heap");
            }
        }

        /** Returns the cells collected so far, and leaves this builder empty. */
        public SparseCells build() {
            Entry[] sorted = entries.keySet().toArray(new Entry[0]);
            entries.clear();
            latest = null;
            return new SparseCells(planes, sorted);
        }
    }
}
