package org.lifeform.marking.exercise;

import org.apache.commons.lang3.IntegerRange;
import org.lifeform.Limits;
import org.lifeform.text.Figures;

/**
 * The board sizes and the numbers of generations that an exercise asks a program to cope with.
 *
 * @param isSquare whether every board has as many rows as columns
 * @param listsOutside whether an input may list live cells outside the board, which a program must ignore
 */
public record Ranges(
        IntegerRange columns, IntegerRange rows, IntegerRange generations, boolean isSquare, boolean listsOutside) {
    /** The most generations in a test case. It is above 255, to catch a program that counts them in a byte. */
    public static final int MANY_GENERATIONS = 300;

    static Ranges classic(boolean listsOutside) {
        return new Ranges(
                IntegerRange.of(1, Limits.CLASSIC_WIDTH),
                IntegerRange.of(1, Limits.CLASSIC_HEIGHT),
                IntegerRange.of(0, MANY_GENERATIONS),
                false,
                listsOutside);
    }

    /** Returns a copy with other limits on the board's size. If the size is fixed, no input lists cells outside. */
    public Ranges withSizes(IntegerRange otherColumns, IntegerRange otherRows) {
        boolean isOneSize = isFixed(otherColumns) && isFixed(otherRows);
        return new Ranges(otherColumns, otherRows, generations, isSquare, listsOutside && !isOneSize);
    }

    public boolean hasOneSize() {
        return isFixed(columns) && isFixed(rows);
    }

    static boolean isFixed(IntegerRange range) {
        return range.getMinimum().equals(range.getMaximum());
    }

    /** Returns words such as "3 to 50 rows, 3 to 78 columns and 1 generation". */
    public String describe() {
        return describe(rows, "row") + ", " + describe(columns, "column") + " and "
                + describe(generations, "generation");
    }

    private static String describe(IntegerRange range, String unit) {
        return (isFixed(range) ? "" : Figures.of(range.getMinimum()) + " to ")
                + Figures.counted(range.getMaximum(), unit);
    }
}
