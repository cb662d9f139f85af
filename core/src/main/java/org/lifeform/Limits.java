package org.lifeform;

/** Every limit on input, each stated once. */
public final class Limits {
    /** Cells along one side of a board, as in Golly. */
    public static final int BOARD_SIDE = 2_000_000_000;

    /** Cells on a board. */
    public static final long BOARD_CELLS = 1L << 40;

    /** Columns of a board in life1 and life2. */
    public static final int CLASSIC_WIDTH = 78;

    /** Rows of a board in life1 and life2. */
    public static final int CLASSIC_HEIGHT = 50;

    /** Cells along one side of the part of the unbounded plane that is printed as text. */
    public static final int TEXT_SIDE = 1000;

    /** Generations for which a pattern is followed to identify it. */
    public static final long IDENTIFY_GENERATIONS = 1L << 40;

    /** Occupied blocks of 64 by 64 cells in a pattern that is being identified. */
    public static final int IDENTIFY_BLOCKS = 1 << 18;

    /** Cells in ash that a census takes apart, and in all the phases of one object. */
    public static final int CENSUS_CELLS = 1 << 21;

    /** Cells along one side of an object that is given an apgcode. */
    public static final int APGCODE_SIDE = 1024;

    /** Characters in the right output that a student's is checked against. */
    public static final int CHECKED_CHARACTERS = 1 << 25;

    /** How far a cell type's neighbourhood reaches, and so any that is compiled to a circuit. */
    public static final int RANGE = 10;

    /** How far a Larger than Life or HROT rule reaches, as in Golly. */
    public static final int SUMMED_RANGE = 500;

    /** Bytes of a rule file. */
    public static final int RULE_FILE_BYTES = 1 << 24;

    /** Cases that a rule table stands for, counting each value of a repeated variable and each symmetry. */
    public static final int TABLE_CASES = 1 << 20;

    /** Entries of a rule's decision diagram that may be worked out. */
    public static final int TABLE_ENTRIES = 1 << 24;

    /** Bytes of a zip bundle or an image, which are read into memory. */
    public static final int BINARY_BYTES = 1 << 28;

    /** Files in a zip bundle. */
    public static final int BUNDLE_MEMBERS = 1000;

    /** States of a rule. */
    public static final int STATES = 256;

    /** Cell types on one board: each takes a dead and a live state. */
    public static final int TYPES = STATES / 2;

    /** Levels of a quadtree, which is 2^levels cells wide. */
    public static final int TREE_LEVELS = 1024;

    /** Binary digits of a generation count, or of a number in a command. */
    public static final int NUMBER_BITS = 1000;

    /** Binary digits of a position in an RLE file: more than any run adds, and few enough for a tree to hold. */
    public static final int POSITION_BITS = 1020;

    /** Pixels in one frame read from a universe, and so in a picture. */
    public static final int FRAME_PIXELS = 1 << 26;

    /** Bytes of a pattern file, packed or unpacked. */
    public static final long FILE_BYTES = 1L << 40;

    /** Bytes of a pattern that is saved as plaintext, which spells out its dead cells too. */
    public static final long PLAINTEXT_BYTES = 1L << 32;

    /** Cells, live and dead, of a random soup that is saved. */
    public static final long SAVED_SOUP_CELLS = 1L << 34;

    /** Bytes of one row of a picture in a pattern file. */
    public static final int ROW_BYTES = 1 << 28;

    /** Bytes from a pipe. Their number is known only by reading them, which must not take long. */
    public static final long PIPE_BYTES = 1L << 28;

    /** Bytes that gzip may unpack whatever their ratio to the packed ones. */
    public static final long GZIP_FREE_BYTES = 1L << 26;

    /** Bytes unpacked for each packed one, beyond {@link #GZIP_FREE_BYTES}. A soup's RLE has about 4. */
    public static final int GZIP_RATIO = 40;

    /** Bytes of a header, title or comment line. Lines of RLE may have any length. */
    public static final int LINE_BYTES = 1 << 20;

    /** Characters of all the comments in a file. */
    public static final int COMMENT_CHARACTERS = 1 << 23;

    /** Comments and titles in a file. */
    public static final int COMMENT_LINES = 200_000;

    /** Bytes of a file of cell types: room for the most types, each with every count of the widest range. */
    public static final int TYPES_FILE_BYTES = 1 << 20;

    /** Characters of a rule's notation. */
    public static final int RULE_CHARACTERS = 4096;

    /** Blocks of 64 by 64 cells that a quadtree may be expanded to for a format other than macrocell. */
    public static final int EXPANDED_BLOCKS = 1 << 23;

    /** Cells that a quadtree may be expanded to for such a format. */
    public static final long EXPANDED_CELLS = 1L << 30;

    /** Pixels along one side of a picture. */
    public static final int PICTURE_SIDE = 32_767;

    /** Frames in an animation, and points in a plot. */
    public static final int PICTURE_FRAMES = 100_000;

    /** Cells that one edit in the window copies, moves or fills. */
    public static final int EDIT_CELLS = 1 << 24;

    /** Cells in a pattern that is sought within another, and in its replacement. */
    public static final int FIND_CELLS = 1 << 12;

    /** Bytes kept for stepping back, undo and redo together; at most an eighth of the heap. */
    public static final long HISTORY_BYTES = 512L << 20;

    private Limits() {}
}
