package org.lifeform.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Writes numbers and lists for people to read. */
public final class Figures {
    private static final int MOST_EXACT_DIGITS = 15;

    private Figures() {}

    /** Writes a number with commas between groups of digits, or in scientific notation if it has over 15 digits. */
    public static String of(long number) {
        return of(BigInteger.valueOf(number));
    }

    /** Writes a number with commas, or if it has over 15 digits, rounded as in {@code 1.57412e21}. */
    public static String of(BigInteger number) {
        return new BigDecimal(number).precision() <= MOST_EXACT_DIGITS ? exactly(number) : rounded(number);
    }

    /** Writes a number and a noun whose plural ends in s, as in "1 cell" or "1,200 cells". */
    public static String counted(long number, String noun) {
        return of(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** Writes all of a number's digits, with commas. */
    public static String exactly(BigInteger number) {
        // String.format could do this, but not in a web page.
        StringBuilder digits = new StringBuilder(number.abs().toString());
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return (number.signum() < 0 ? "-" : "") + digits;
    }

    /** Writes a number for a plot's axis, where a large round one is shortened, as in {@code 2.5e7}. */
    public static String brief(BigInteger number) {
        BigDecimal value = new BigDecimal(number);
        return value.precision() > 6 && value.stripTrailingZeros().precision() <= 4 ? rounded(number) : of(number);
    }

    /** Writes a number with at most this many decimal places, and no trailing zeros. */
    public static String decimal(double number, int places) {
        return BigDecimal.valueOf(number)
                .setScale(places, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Writes a rate, rounded to three significant digits. */
    public static String rate(double perSecond) {
        BigDecimal rate = BigDecimal.valueOf(perSecond).round(new MathContext(3));
        return rate.doubleValue() < 100 ? rate.toPlainString() : brief(rate.toBigInteger());
    }

    /** Writes an amount of memory, rounded up to whole kilobytes or megabytes, such as "160 MB". */
    public static String bytes(long bytes) {
        return bytes < 1 << 20 ? ((bytes + 1023) >> 10) + " KB" : (((bytes - 1) >> 20) + 1) + " MB";
    }

    private static String rounded(BigInteger number) {
        return new BigDecimal(number)
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toString()
                .replace("E+", "e");
    }

    /** Joins one or more items with commas and a conjunction, as in "a, b or c". */
    public static String series(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " " + conjunction + " ") + items.get(last);
    }
}
