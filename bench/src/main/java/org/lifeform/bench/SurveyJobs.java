package org.lifeform.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** Makes random benchmark jobs, each with a rule, a board, a kind of pattern, a size and a number of generations. */
final class SurveyJobs {
    private static final List<List<String>> RULE_FAMILIES = List.of(
            List.of("B3/S23"),
            List.of("B36/S23", "B3678/S34678", "B357/S1358", "B368/S245", "B3/S12345", "B36/S125", "B35678/S5678"),
            List.of("B3/S2-i34q", "B2-a/S12", "B3-jknr4ity5ijk6i8/S23-a4city6c7c", "B2/S34H", "B2/S013V"),
            List.of("/2/3", "345/2/4", "23/3/3", "3457/357/5", "03467/25/6"),
            List.of(
                    "R2,C0,S3,9,16,B2,8,12,19",
                    "R2,C0,S5-9,B7-8",
                    "R5,C0,M1,S34..58,B34..45,NM",
                    "R12,C0,M1,S170..300,B175..235,NM"),
            List.of("WireWorld", "LifeHistory", "Langtons-Loops", "Banks-I"));

    /** The folders of Golly's collection whose patterns grow in a regular way. */
    private static final List<String> GROWING = List.of("Life/Guns", "Life/Puffers", "Life/Rakes", "Life/Breeders");

    private final Random random;
    private final Path collection;

    /**
     * A pattern file and the number of generations to run it for.
     *
     * @param isRegular whether the pattern is so regular that Golly's HashLife should be tried before its QuickLife
     */
    record Job(String name, Path file, long generations, boolean isRegular) {}

    SurveyJobs(long seed, Path collection) {
        this.random = new Random(seed);
        this.collection = collection;
    }

    /** Makes the next random job. If its pattern is not one of Golly's files, it is saved as {@code file}. */
    Job next(Path file) {
        return switch (random.nextInt(4)) {
            case 0 -> sparse(file);
            case 1 -> soup(file);
            case 2 -> growth(file);
            default -> {
                Path machine = anyFile(List.of(""));
                yield new Job(collection.relativize(machine).toString(), machine, length(26), true);
            }
        };
    }

    private Job sparse(Path file) {
        Rule rule = anyRule();
        int side = (int) between(200, 20_000);
        int count = (int) between(1, 300);
        Pattern.Builder cells = Pattern.builder(rule);
        for (int seed = 0; seed < count; seed++) {
            int width = 8 * rule.range();
            fill(cells, rule, random.nextInt(side - width), random.nextInt(side - width), width, 0.4);
        }
        return saved(count + " small soups in " + side + "²", cells.build(), side, file, length(20), false);
    }

    private Job soup(Path file) {
        Rule rule = anyRule();
        int side = (int) between(50, 3000);
        Pattern.Builder cells = Pattern.builder(rule);
        fill(cells, rule, 0, 0, side, 0.2 + 0.3 * random.nextDouble());
        return saved("a " + side + "² soup", cells.build(), side, file, length(18), false);
    }

    private Job growth(Path file) {
        Path source = anyFile(GROWING);
        Pattern pattern = Patterns.read(source, warning -> {}).withBoard(Board.PLANE);
        Bounds box = pattern.bounds().orElseThrow();
        long margin = between(200, 10_000);
        Pattern inset = pattern.moved(
                BigInteger.valueOf(margin).subtract(box.x()),
                BigInteger.valueOf(margin).subtract(box.y()));
        int side = (int) (box.width().max(box.height()).longValue() + 2 * margin);
        return saved(source.getFileName().toString(), inset, side, file, length(26), true);
    }

    private Job saved(String name, Pattern cells, int side, Path file, long generations, boolean isRegular) {
        Pattern pattern = cells.withBoard(anyBoard(side, cells.rule()));
        Patterns.write(pattern, file, warning -> {});
        return new Job(
                name + "; " + pattern.rule() + "; " + pattern.board(),
                file,
                generations,
                isRegular && pattern.board().isPlane());
    }

    /** Picks a random board. For a range above 1, Golly can run only the plane, dead edges and the torus. */
    private Board anyBoard(int side, Rule rule) {
        int size = Math.max(side, 2 * rule.range());
        return switch (random.nextInt(rule.range() > 1 ? 6 : 8)) {
            case 4 -> Board.withDeadEdges(size, size);
            case 5 -> Board.wrapped(size, size);
            case 6 -> Board.of(size, size, anyOf(List.of(Edges.KLEIN, Edges.KLEIN_SIDES, Edges.CROSS, Edges.SPHERE)));
            case 7 -> random.nextBoolean() ? Board.strip(0, size, Edges.WRAP) : Board.strip(size, 0, Edges.DEAD);
            default -> Board.PLANE;
        };
    }

    private Rule anyRule() {
        return Rule.parse(anyOf(anyOf(RULE_FAMILIES)));
    }

    private void fill(Pattern.Builder cells, Rule rule, int left, int top, int side, double density) {
        for (int cell = 0; cell < side * side; cell++) {
            if (random.nextDouble() < density) {
                cells.set(
                        left + cell % side, top + cell / side, 1 + random.nextInt(Math.min(3, rule.stateCount() - 1)));
            }
        }
    }

    private Path anyFile(List<String> folders) {
        try (Stream<Path> files = Files.walk(collection.resolve(anyOf(folders)))) {
            return anyOf(files.filter(file -> file.toString().matches(".*\\.(rle|mc|lif)(\\.gz)?"))
                    .sorted()
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Picks a number of generations: a small multiple of a power of two, which Golly's HashLife runs in few steps. */
    private long length(int mostBits) {
        return (long) (1 + random.nextInt(3)) << random.nextInt(6, mostBits);
    }

    /** Picks a random number whose logarithm is evenly spread, so that small and large sizes are equally common. */
    private long between(long least, long most) {
        return Math.round(least * Math.pow((double) most / least, random.nextDouble()));
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
