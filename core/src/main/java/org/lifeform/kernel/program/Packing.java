package org.lifeform.kernel.program;

/**
 * Which cells share a 64-bit word, and so where a kernel finds a cell's neighbours.
 *
 * <p>In every packing, cells lie in <b>panels</b>. A panel is an array of rows, and each row has eight words for each bit of
 * the state. The eight are called <b>lanes</b>: they hold unrelated parts of the pattern, so one vector instruction can
 * work on them all. The word of a row, bit plane and lane is at {@code (row * planes + plane) * 8 + lane}. The cells
 * above and below a cell are the same bit in the previous and the next row.
 */
public enum Packing {
    /**
     * Neighbouring columns are the same bit in neighbouring panels. Nothing has to be shifted and no bit is wasted, which
     * suits a whole board.
     */
    INTERLEAVED,

    /**
     * Neighbouring columns are neighbouring bits of a word. The outer bits on each side are a <b>halo</b>: copies of cells
     * that belong to other words. A lane can therefore run several generations on its own, since the errors that start
     * at the ends of the word spread no further than the halo. This suits a tile.
     *
     * <pre>
     * bit 0    8                                               56      63
     *     halo | the word's own 48 cells                       | halo
     * </pre>
     */
    ADJACENT,

    /**
     * Neighbouring columns are neighbouring bits of a word, and each word holds the row of cells below the word before
     * it, so the eight lanes are eight rows in a stack. A range of rows needs no rearranging to be stepped, which suits
     * the soup search. The rule must have two states, and the result must not overlap the cells that are read.
     */
    STACKED
}
