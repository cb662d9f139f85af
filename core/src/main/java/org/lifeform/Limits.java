package org.lifeform;

/** Holds the limits on the size of input. Input that exceeds a limit is refused with a message naming it. */
public final class Limits {
    /** The most cells along one side of a board, as in Golly. */
    public static final int BOARD_SIDE = 2_000_000_000;

    /** The most cells on a board. */
    public static final long BOARD_CELLS = 1L << 40;

    /** The most columns of a board in life1 and life2. */
    public static final int CLASSIC_WIDTH = 78;

    /** The most rows of a board in life1 and life2. */
    public static final int CLASSIC_HEIGHT = 50;

    /** The most cells along one side of the part of the unbounded plane that is printed as text. */
    public static final int TEXT_SIDE = 1000;

    /** The most generations for which a pattern is followed to identify it. */
    public static final long IDENTIFY_GENERATIONS = 1L << 40;

    /** The most occupied blocks of 64 by 64 cells in a pattern that is being identified. */
    public static final int IDENTIFY_BLOCKS = 1 << 18;

    /** The most cells that a census will split into objects, and the most in all the phases of one object. */
    public static final int CENSUS_CELLS = 1 << 21;

    /** The most cells along one side of an object that is given an apgcode. */
    public static final int APGCODE_SIDE = 1024;

    /** The most characters in the expected output against which a student's output is checked. */
    public static final int CHECKED_CHARACTERS = 1 << 25;

    /** The largest range of a cell type's neighbourhood. Rules with a larger range are not compiled to a circuit. */
    public static final int RANGE = 10;

    /** The largest range of a Larger than Life or HROT rule, as in Golly. */
    public static final int SUMMED_RANGE = 500;

    /** The most bytes of a rule file. */
    public static final int RULE_FILE_BYTES = 1 << 24;

    /** The most cases that a rule table stands for, counting each value of a repeated variable and each symmetry. */
    public static final int TABLE_CASES = 1 << 20;

    /** The most entries of a rule's decision diagram that may be worked out. */
    public static final int TABLE_ENTRIES = 1 << 24;

    /** The most bytes of a zip bundle or an image, which are read into memory. */
    public static final int BINARY_BYTES = 1 << 28;

    /** The most files in a zip bundle. */
    public static final int BUNDLE_MEMBERS = 1000;

    /** The most states of a rule. */
    public static final int STATES = 256;

    /** The most cell types on one board: each takes a dead and a live state. */
    public static final int TYPES = STATES / 2;

    /** The most levels of a quadtree, which is 2^levels cells wide. */
    public static final int TREE_LEVELS = 1024;

    /** The most binary digits of a generation count, or of a number in a command. */
    public static final int NUMBER_BITS = 1000;

    /** The most binary digits of a position in an RLE file. A quadtree can still hold such a position. */
    public static final int POSITION_BITS = 1020;

    /** The most pixels in one frame read from a universe, and so in a picture. */
    public static final int FRAME_PIXELS = 1 << 26;

    /** The most bytes of a pattern file, packed or unpacked. */
    public static final long FILE_BYTES = 1L << 40;

    /** The most bytes of a pattern that is saved as plaintext, which spells out its dead cells too. */
    public static final long PLAINTEXT_BYTES = 1L << 32;

    /** The most cells, live and dead, of a random soup that is saved. */
    public static final long SAVED_SOUP_CELLS = 1L << 34;

    /** The most bytes of one row of a picture in a pattern file. */
    public static final int ROW_BYTES = 1 << 28;

    /** The most bytes read from a pipe. The limit is low so that an endless pipe is refused soon. */
    public static final long PIPE_BYTES = 1L << 28;

    /** The most bytes that a gzipped file may unpack to without its compression ratio being checked. */
    public static final long GZIP_FREE_BYTES = 1L << 26;

    /** The highest compression ratio allowed in a large gzipped file. A random soup's RLE has a ratio of about 4. */
    public static final int GZIP_RATIO = 40;

    /** The most bytes of a header, title or comment line. Lines of RLE may have any length. */
    public static final int LINE_BYTES = 1 << 20;

    /** The most characters of all the comments in a file. */
    public static final int COMMENT_CHARACTERS = 1 << 23;

    /** The most comments and titles in a file. */
    public static final int COMMENT_LINES = 200_000;

    /** The most bytes of a file of cell types, which is enough for the largest set of types that is allowed. */
    public static final int TYPES_FILE_BYTES = 1 << 20;

    /** The most characters of a rule's notation. */
    public static final int RULE_CHARACTERS = 4096;

    /** The most blocks of 64 by 64 cells that a quadtree may be expanded to for a format other than macrocell. */
    public static final int EXPANDED_BLOCKS = 1 << 23;

    /** The most cells that a quadtree may be expanded to for a format other than macrocell. */
    public static final long EXPANDED_CELLS = 1L << 30;

    /** The most cells in each of the two objects whose collisions are listed. */
    public static final int COLLISION_CELLS = 2000;

    /** The longest period of each of the two objects whose collisions are listed. */
    public static final int COLLISION_PERIOD = 1000;

    /** The most starting positions, orientations and phases that are tried for the second object of a collision. */
    public static final int COLLISION_PLACES = 1_000_000;

    /** The most pixels along one side of a picture. */
    public static final int PICTURE_SIDE = 32_767;

    /** The most frames in an animation, and points in a plot. */
    public static final int PICTURE_FRAMES = 100_000;

    /** The most cells that one edit in the window copies, moves or fills. */
    public static final int EDIT_CELLS = 1 << 24;

    /** The most cells in a pattern that is sought within another, and in its replacement. */
    public static final int FIND_CELLS = 1 << 12;

    /** The most bytes kept for stepping back, undo and redo together; at most an eighth of the heap. */
    public static final long HISTORY_BYTES = 512L << 20;

    /** The most bytes in a soup search's web page. Objects that do not fit are listed only in the CSV file. */
    public static final int SOUP_REPORT_BYTES = 4_900_000;

    /** The most literals in the clauses that a search gives to a SAT solver. */
    public static final long SEARCH_LITERALS = 1L << 26;

    private Limits() {}
}
