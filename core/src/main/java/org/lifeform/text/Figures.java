package org.lifeform.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;

/** Numbers and lists as people read them. */
public final class Figures {
    private static final int MOST_EXACT_DIGITS = 15;

    private Figures() {}

    public static String of(long number) {
        return of(BigInteger.valueOf(number));
    }

    /** Exact up to 15 digits, and rounded as in {@code 1.57412e21} beyond. */
    public static String of(BigInteger number) {
        return new BigDecimal(number).precision() <= MOST_EXACT_DIGITS ? exactly(number) : rounded(number);
    }

    public static String exactly(BigInteger number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** For an axis, where a large round number is written short, as {@code 2.5e7}. */
    public static String brief(BigInteger number) {
        BigDecimal value = new BigDecimal(number);
        return value.precision() > 6 && value.stripTrailingZeros().precision() <= 4 ? rounded(number) : of(number);
    }

    /** Rounded to at most some decimal places, with no needless zeros. */
    public static String decimal(double number, int places) {
        return BigDecimal.valueOf(number)
                .setScale(places, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** A rate to three digits. */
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

    /** Such as "a, b or c", given at least one item and the word "or". */
    public static String series(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " " + conjunction + " ") + items.get(last);
    }
}
