package org.lifeform.spark;

import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.cli.command.SoupsCommand;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.Converters;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.engine.Universe;
import org.lifeform.soup.SoupDealer;
import org.lifeform.soup.SoupSearch;
import org.lifeform.soup.SoupTally;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Runs {@code life soups} on a cluster through {@code spark-submit}, with the same options and results. */
@CommandLine.Command(
        name = "spark-submit lifeform-spark.jar",
        sortOptions = false,
        footer = {"%nExample:", "  spark-submit --master spark://HOST:7077 lifeform-spark.jar -n 1e9 -o found"})
public final class SparkSoups extends SoupsCommand {
    /** Two Spark jobs run at once, so that the workers stay busy while one job waits for its last task. */
    private static final int JOBS_AT_ONCE = 2;

    private static final Duration PACE = Duration.ofSeconds(5);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private @Nullable JavaSparkContext context;

    public static void main(String[] arguments) {
        SparkSoups soups = new SparkSoups();
        int status = Converters.register(new CommandLine(soups))
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((fault, command, parsed) -> explain(fault))
                .execute(arguments);
        if (soups.context != null) {
            soups.context.close();
        }
        // A successful run does not call System.exit, which the cluster manager YARN would report as a failure.
        if (status != ExitStatus.DONE) {
            System.exit(status);
        }
    }

    private static int explain(Exception fault) throws Exception {
        if (!(fault instanceof LifeException || fault instanceof WrongUsage || fault instanceof SparkException)) {
            throw fault;
        }
        Messages.error(String.valueOf(fault.getMessage()).lines().findFirst().orElse("")
                + (fault instanceof LifeException refusal ? refusal.advice() : ""));
        return fault instanceof WrongUsage ? ExitStatus.WRONG_USAGE : ExitStatus.FAILED;
    }

    @Override
    protected SoupDealer dealer(SoupSearch search, @Nullable Integer threads) {
        if (threads != null) {
            throw new WrongUsage(
                    "--threads is for one machine: give spark-submit --total-executor-cores or --num-executors");
        }
        if (!search.recipe().given().isEmpty()) {
            throw new WrongUsage("soups from standard input are searched on one machine, with life soups");
        }
        JavaSparkContext cluster = new JavaSparkContext(new SparkConf()
                .setIfMissing("spark.log.level", "WARN")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false"));
        context = cluster;
        cluster.parallelize(List.of(0), 1)
                .flatMap(unused -> Universe.whyNoVectors().stream().iterator())
                .collect()
                .forEach(reason -> Messages.warn("an executor has no vector kernel: " + reason));
        return new SoupDealer((first, count, monitor) -> job(cluster, search, first, count), JOBS_AT_ONCE, PACE);
    }

    /** Runs one Spark job. Tasks and results are sent as Java-serialised bytes, whichever serialiser Spark uses. */
    private static SoupTally job(JavaSparkContext cluster, SoupSearch search, long first, long count) {
        List<byte[]> tasks = SoupTask.split(search.recipe(), first, count, cluster.defaultParallelism()).stream()
                .map(SerializationUtils::serialize)
                .toList();
        return cluster
                .parallelize(tasks, tasks.size())
                .map(task -> SerializationUtils.serialize(
                        SerializationUtils.<SoupTask>deserialize(task).run()))
                .collect()
                .stream()
                .map(SerializationUtils::<SoupTally>deserialize)
                .reduce(new SoupTally(), SoupTally::add);
    }
}
