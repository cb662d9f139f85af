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

    /** A row whose ratio should reach the target. It is NaN when the peer is missing. */
    static void atLeast(String workload, String ours, String peer, double ratio, double target) {
        row(workload, ours, peer, ratio, "≥ " + figure(target), ratio >= target);
    }

    static void atMost(String workload, String ours, String peer, double ratio, double target) {
        row(workload, ours, peer, ratio, "≤ " + figure(target), ratio <= target);
    }

    /** A row with no target. */
    static void note(String workload, String ours, String peer) {
        System.out.println("| " + workload + " | " + ours + " | " + peer + " | | | |");
    }

    private static void row(String workload, String ours, String peer, double ratio, String target, boolean met) {
        boolean missing = Double.isNaN(ratio);
        System.out.println("| "
                + String.join(
                        " | ",
                        workload,
                        ours,
                        missing ? "missing" : peer,
                        missing ? "" : figure(ratio),
                        target,
                        missing ? "" : met ? "yes" : "**no**")
                + " |");
    }

    /** Three significant digits. */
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
}
