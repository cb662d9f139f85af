package org.lifeform.cli.console;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** How far a run from generation {@code first} to {@code last} has come, as a line of text. */
public record ProgressLine(
        BigInteger first, BigInteger last, BigInteger generation, BigInteger population, double seconds) {
    private static final int LONGEST_BAR = 30;
    private static final int SHORTEST_BAR = 5;

    /** The line for a terminal of this width. It stops short of the last column, so that it never wraps. */
    public String fitted(int width) {
        double done = generation.subtract(first).doubleValue();
        double all = Math.max(1, last.subtract(first).doubleValue());
        String pace = done == 0
                ? "starting"
                : rate(done / seconds) + " gen/s, " + duration((all - done) / done * seconds) + " left";
        String figures =
                (int) (100 * done / all) + "% gen " + count(generation) + ", pop " + count(population) + ", " + pace;
        int length = Math.min(LONGEST_BAR, width - figures.length() - "[] ".length() - 1);
        if (length < SHORTEST_BAR) {
            return figures.substring(0, Math.min(figures.length(), width - 1));
        }
        int filled = (int) (length * done / all);
        return "[" + "#".repeat(filled) + "-".repeat(length - filled) + "] " + figures;
    }

    private static String count(BigInteger number) {
        return number.bitLength() < 30
                ? String.format(Locale.ROOT, "%,d", number)
                : String.format(Locale.ROOT, "%.2e", new BigDecimal(number)).replace("e+", "e");
    }

    private static String rate(double perSecond) {
        return perSecond < 10
                ? String.format(Locale.ROOT, "%.2f", perSecond)
                : count(BigDecimal.valueOf(perSecond).toBigInteger());
    }

    private static String duration(double seconds) {
        long whole = (long) Math.ceil(seconds);
        if (whole < 100) {
            return whole + " s";
        }
        if (whole < 100 * 60) {
            return (whole + 30) / 60 + " min";
        }
        if (whole < 48 * 3600) {
            return (whole + 1800) / 3600 + " h";
        }
        return whole < 1000 * 86_400 ? (whole + 43_200) / 86_400 + " days" : "years";
    }
}
