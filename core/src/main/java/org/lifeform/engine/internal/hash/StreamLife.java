package org.lifeform.engine.internal.hash;

/**
 * Solves, without recursion, nodes in which streams of spaceships only pass each other. This is the idea of Adam P.
 * Goucher's StreamLife. Plain HashLife is slow on such nodes, because every spaceship of one stream meets every one of the
 * other, and each meeting is a node never seen before.
 *
 * <p>A node is split into {@link Streams}. If each only moves along its lanes, as {@link Speeds} finds out, they can never
 * meet, and the node's result is the union of the streams, each moved by its own distance. Each thread has its own
 * {@code StreamLife} for each heading.
 */
final class StreamLife {
    /**
     * In a node of at least this level, the distance that a stream moves in a full step is a whole number of leaves.
     */
    static final int LOWEST_LEVEL = 8;

    /**
     * Quadtree nodes above this level are left to plain HashLife. Moving a stream of spaceships takes time in
     * proportion to its length, whereas HashLife advances a long, regular stream in far less time.
     */
    private static final int HIGHEST_LEVEL = 16;

    /**
     * Two streams of spaceships count as close if the gap between them, squared, is at most this many times the width
     * of the quadtree node that holds them. With a wider gap, plain HashLife is quicker than moving the streams.
     */
    private static final long CLOSENESS = 64;

    /** Each node solved earns this many more tries. With no tries left, only one node in {@link #RARELY} is tried. */
    private static final int TRIES_PER_SUCCESS = 16;

    private static final int MOST_TRIES = 1 << 14;
    private static final int RARELY = 1 << 14;

    /**
     * The caches start with this many entries, since most patterns have no streams, and grow after as many successes.
     */
    private static final int FIRST_ENTRIES = 256;

    private static final int MOST_ENTRIES = 1 << 16;
    private static final int MEMORY_PER_ENTRY = 1 << 13;
    private static final int SPEEDS_PER_ENTRY = 16;

    /** What {@link #solve} returns for a node that is left to HashLife. No square has this number. */
    static final int UNSOLVED = Nodes.LEAF;

    private final Leaves leaves;
    private final Nodes nodes;
    private final Heading heading;
    private final int fullEntries;
    private Streams streams;
    private Speeds speeds;
    private int tries = TRIES_PER_SUCCESS;
    private long successes;

    StreamLife(Leaves leaves, Heading heading, long memory) {
        this.leaves = leaves;
        this.nodes = leaves.nodes();
        this.heading = heading;
        this.fullEntries =
                (int) Long.highestOneBit(Math.max(FIRST_ENTRIES, Math.min(MOST_ENTRIES, memory / MEMORY_PER_ENTRY)));
        emptyCaches();
    }

    private void emptyCaches() {
        int entries = successes < FIRST_ENTRIES ? FIRST_ENTRIES : fullEntries;
        streams = new Streams(leaves, heading, entries);
        speeds = new Speeds(leaves, heading, SPEEDS_PER_ENTRY * entries);
    }

    /**
     * Empties the caches after garbage collection has renumbered the nodes. It also leaves the next nodes to plain
     * HashLife, because retrying a node that is too large for the memory would never end.
     */
    void afterCollection() {
        emptyCaches();
        tries = 0;
    }

    /** Tells whether StreamLife has solved enough nodes for the engine to be reported as {@code stream}. */
    boolean isInUse() {
        return successes >= FIRST_ENTRIES;
    }

    /**
     * Returns the middle of a quadtree node after as many generations as HashLife can advance it, if the node holds
     * only streams of spaceships that pass each other closely. Returns {@link #UNSOLVED} for any other node, which
     * plain HashLife must then advance. The node's level must be at least {@link #LOWEST_LEVEL}.
     */
    int solve(int node, int level) {
        if (level > HIGHEST_LEVEL || (--tries < 0 && tries > -RARELY)) {
            return UNSOLVED;
        }
        tries = Math.max(0, tries);
        int[] list = streams.of(node, level);
        int[] moves = new int[list[0]];
        boolean passClosely = false;
        for (int stream = 0; stream < moves.length && moves.length > 1; stream++) {
            moves[stream] = speeds.of(list[3 * stream + 3], level);
            if (moves[stream] == 0) {
                return UNSOLVED;
            }
            long gap = stream == 0 ? 0 : list[3 * stream + 1] - list[3 * stream - 1];
            passClosely |= stream > 0 && (moves[stream] & moves[stream - 1]) == 0 && gap * gap <= CLOSENESS << level;
        }
        // Plain HashLife is quicker unless two streams that lie close together move at different velocities.
        if (!passClosely) {
            return UNSOLVED;
        }
        int result = 0;
        for (int stream = 0; stream < moves.length; stream++) {
            int margin = 1 << level - 2;
            int distance = margin / Speeds.PERIOD * Speeds.MOVES.get(Integer.numberOfTrailingZeros(moves[stream]));
            int moved = nodes.part(
                    list[3 * stream + 3],
                    level,
                    margin - distance * heading.dx,
                    margin - distance * heading.dy,
                    level - 1);
            result = Streams.union(nodes, result, moved);
        }
        tries = Math.min(MOST_TRIES, tries + TRIES_PER_SUCCESS);
        if (++successes == FIRST_ENTRIES) {
            emptyCaches();
        }
        return result;
    }
}
