package org.lifeform.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** Prints results as the rows of a Markdown table, as they come. */
final class Table {
    private Table() {}

    static void heading() {
        System.out.println("| Workload | Lifeform | Peer | Ratio | Target | Met |");
        System.out.println("|---|---|---|---|---|---|");
    }

    /** Prints a row whose ratio should be at least the target. The ratio is NaN if the other program is missing. */
    static void atLeast(String workload, String ours, String peer, double ratio, double target) {
        row(workload, ours, peer, ratio, "≥ " + figure(target), ratio >= target);
    }

    static void atMost(String workload, String ours, String peer, double ratio, double target) {
        row(workload, ours, peer, ratio, "≤ " + figure(target), ratio <= target);
    }

    /** Prints a row that compares Lifeform's time with Golly's, and returns how many times as fast Lifeform is. */
    static double againstGolly(String workload, Result ours, Result golly, double target) {
        double ratio = golly.seconds() / ours.seconds();
        atLeast(workload, timeAndMemory(ours), "Golly " + timeAndMemory(golly), ratio, target);
        return ratio;
    }

    /** Prints a row in which Lifeform's time should be at most {@code target} times that of {@code other}. */
    static void atMostTimes(String workload, double seconds, String other, double otherSeconds, double target) {
        String peer = other + " " + figure(otherSeconds) + " s";
        atMost(workload, figure(seconds) + " s", peer, seconds / otherSeconds, target);
    }

    /** Prints a row that has no target. */
    static void note(String workload, String ours, String peer) {
        System.out.println("| " + workload + " | " + ours + " | " + peer + " | | | |");
    }

    private static void row(String workload, String ours, String peer, double ratio, String target, boolean met) {
        String comparison = Double.isNaN(ratio)
                ? String.join(" | ", "missing", "", target, "")
                : String.join(" | ", peer, figure(ratio), target, met ? "yes" : "**no**");
        System.out.println("| " + String.join(" | ", workload, ours, comparison) + " |");
    }

    /** Writes a number to three significant digits, or "unknown" if it is not finite. */
    static String figure(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString()
                : "unknown";
    }

    static String timeAndMemory(Result result) {
        return figure(result.seconds()) + " s, " + figure(result.megabytes()) + " MB";
    }

    /** Prints a row that checks that time and memory grew by no more than the factor {@code work}, which may be NaN. */
    static void growth(String workload, Result large, Result usual, double work) {
        double growth = Math.max(large.seconds() / usual.seconds(), large.megabytes() / usual.megabytes());
        atMost(
                workload + ", growth",
                timeAndMemory(large),
                "usual size " + timeAndMemory(usual),
                Double.isNaN(work) ? work : growth,
                work);
    }
}
