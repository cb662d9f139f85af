package org.lifeform.bench;

/** What the workloads of ten times the usual size share. */
final class Tenfold {
    /** The peers take minutes over them. */
    static final int MOST_RUNS = 3;

    private Tenfold() {}

    /** Neither the process's time nor its memory may grow faster than the work, whose growth is NaN if unknown. */
    static void reportGrowth(String workload, Result large, Result usual, double work) {
        double growth = Math.max(large.seconds() / usual.seconds(), large.megabytes() / usual.megabytes());
        Table.atMost(
                workload + ", growth",
                Table.timeAndMemory(large),
                "usual size " + Table.timeAndMemory(usual),
                Double.isNaN(work) ? work : growth,
                work);
    }
}
