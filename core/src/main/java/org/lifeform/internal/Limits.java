package org.lifeform.internal;

/** Every limit on input, each stated once. */
public final class Limits {
    /** Cells along one side of a board, as in Golly. */
    public static final int BOARD_SIDE = 2_000_000_000;

    /** Cells on a board. */
    public static final long BOARD_CELLS = 1L << 40;

    /** Cells along one side of the part of the unbounded plane that is printed as text. */
    public static final int TEXT_SIDE = 1000;

    /** How far a neighbourhood reaches. */
    public static final int RANGE = 10;

    /** States of a rule. */
    public static final int STATES = 256;

    /** Cell types on one board: each takes a dead and a live state. */
    public static final int TYPES = STATES / 2;

    /** Levels of a quadtree, which is 2^levels cells wide. */
    public static final int TREE_LEVELS = 1024;

    /** Binary digits of a generation count or a coordinate. */
    public static final int NUMBER_BITS = 1000;

    /** Pixels in one frame read from a universe. */
    public static final int FRAME_PIXELS = 1 << 26;

    private Limits() {}
}
