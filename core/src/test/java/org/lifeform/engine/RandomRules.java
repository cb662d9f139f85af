package org.lifeform.engine;

import java.math.BigInteger;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifeform.format.BoardNotation;
import org.lifeform.pattern.Board;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.rule.internal.WeightedSum;
import org.lifeform.rule.internal.table.NamedTables;
import org.lifeform.rule.internal.table.RuleFile;

/** For each family of rules and grids, a random rule as Golly spells it, and a soup to run it on. */
final class RandomRules {
    static final List<String> FAMILIES =
            List.of("table", "tree", "named", "marked", "b0", "grid", "strip", "shape", "wide", "weights", "b0-range");

    private static final List<String> SHAPES =
            List.of("M", "N", "C", "2", "+", "X", "*", "#", "B", "D", "H", "A", "3", "L", "G");

    /** {@code file} is the text of the rule's file, or "". */
    record Trial(Pattern start, String algorithm, String file, int generations) {}

    private final Random random;

    RandomRules(String family, int seed) {
        this.random = new Random(new SplittableRandom(family.hashCode() * 1000L + seed).nextLong());
    }

    static Trial trial(String family, int seed) {
        RandomRules maker = new RandomRules(family, seed);
        return switch (family) {
            case "table" -> maker.fromFile(maker.table(seed));
            case "tree" -> maker.fromFile(maker.tree());
            case "named" -> maker.trial(Rule.parse(NamedTables.NAMES.get(1 + seed % 3)), maker.anyBoard(), "JvN", 3);
            case "marked" ->
                maker.trial(
                        Rule.parse(maker.lifeLike(seed % 5 == 4, true)
                                + List.of("History", "Super", "Investigator").get(seed % 3)),
                        maker.anyBoard(),
                        "Super",
                        1 + seed % 5);
            case "b0" ->
                maker.trial(
                        Rule.parse(maker.lifeLike(true, seed % 2 == 0)), maker.anyBoard(), "QuickLife", 20 + seed % 3);
            case "grid" -> maker.trial(Rule.parse(maker.map()), maker.twisted(), "QuickLife", 25);
            case "strip" ->
                maker.trial(
                        Rule.parse(maker.lifeLike(false, false)),
                        BoardNotation.parse(maker.pick("T0,17", "T19,0", "P0,17", "P19,0")),
                        "QuickLife",
                        25);
            case "shape" -> maker.ranged(1 + maker.random.nextInt(4), SHAPES.get(seed % SHAPES.size()), false);
            case "wide" -> maker.ranged(11 + maker.random.nextInt(3), SHAPES.get(seed % SHAPES.size()), false);
            case "weights" -> maker.weighted();
            default -> maker.ranged(seed % 4 == 0 ? 11 : 2, SHAPES.get(seed % SHAPES.size()), true);
        };
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private Board anyBoard() {
        return random.nextBoolean()
                ? Board.PLANE
                : random.nextBoolean() ? twisted() : BoardNotation.parse(pick("P23,18", "T23,18"));
    }

    private Board twisted() {
        int width = 8 + random.nextInt(random.nextBoolean() ? 20 : 130);
        int height = 8 + random.nextInt(40);
        return BoardNotation.parse(
                pick("T%d+5,%d", "T%d,%d-3", "K%d*,%d", "K%d,%d*", "K%d*+1,%d", "K%d,%d*+1", "C%d,%d", "S%d")
                        .formatted(width, height));
    }

    private Trial trial(Rule rule, Board board, String algorithm, int generations) {
        Pattern.Builder cells = Pattern.builder(rule);
        int width = board.width() > 0 ? board.width() : 24;
        int height = board.height() > 0 ? board.height() : 20;
        int[] palette =
                random.ints(random.nextBoolean() ? 5 : 60, 0, rule.stateCount()).toArray();
        for (int i = 0; i < width * height; i++) {
            cells.set(
                    i % width,
                    i / width,
                    random.nextBoolean() ? random.nextInt(2) : palette[random.nextInt(palette.length)]);
        }
        return new Trial(
                cells.build().withBoard(board).withGeneration(BigInteger.valueOf(random.nextInt(2))),
                algorithm,
                rule.annotations().file(),
                generations);
    }

    private Trial fromFile(String text) {
        RuleFile file = new RuleFile("Random.rule", 1, text.lines().toList());
        return trial(file.rule("Random", List.of(file)), anyBoard(), "RuleLoader", 11);
    }

    private String digits(int least, int most) {
        return IntStream.rangeClosed(least, most)
                .filter(count -> random.nextInt(5) < 2)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining());
    }

    private String lifeLike(boolean bornOnNothing, boolean survivesOnAll) {
        String suffix = pick("", "", "V", "H");
        int all = suffix.isEmpty() ? 8 : suffix.equals("V") ? 4 : 6;
        String letters = suffix.isEmpty() ? pick("", "2ak3-n", "1e2-a") : "";
        return "B" + (bornOnNothing ? "0" : "") + letters + digits(letters.isEmpty() ? 2 : 4, all)
                + (letters.isEmpty() ? "2" : "") + "/S" + digits(0, all - 1)
                + (bornOnNothing && survivesOnAll ? all : "") + suffix;
    }

    /** No mirror or turn leaves such a rule as it is. */
    private String map() {
        byte[] bits = new byte[64];
        random.nextBytes(bits);
        bits[0] &= 0x7f;
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(bits);
    }

    private String table(int seed) {
        String[] kind = List.of(
                        "Moore 8 none permute rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
                        "vonNeumann 4 none permute rotate4 rotate4reflect reflect_horizontal",
                        "hexagonal 6 none permute rotate2 rotate3 rotate6 rotate6reflect",
                        "oneDimensional 2 none permute reflect")
                .get(seed % 4)
                .split(" ");
        int neighbours = Integer.parseInt(kind[1]);
        int states = 2 + random.nextInt(4);
        StringBuilder text = new StringBuilder("@RULE Random\n@TABLE\nn_states:" + states + "\nneighborhood:" + kind[0]
                + "\nsymmetries:" + kind[2 + seed / 4 % (kind.length - 2)] + "\n");
        for (String name : List.of("b", "a", "Z")) {
            text.append("var " + name + "={"
                    + random.ints(0, states)
                            .distinct()
                            .limit(2)
                            .mapToObj(String::valueOf)
                            .collect(Collectors.joining(","))
                    + "}\n");
        }
        String all = IntStream.range(0, states).mapToObj(String::valueOf).collect(Collectors.joining(","));
        IntStream.rangeClosed(0, neighbours).forEach(cell -> text.append("var any" + cell + "={" + all + "}\n"));
        text.append("0,".repeat(neighbours + 1) + "0\n");
        for (int line = 0; line < 9; line++) {
            List<String> entries = IntStream.rangeClosed(0, neighbours)
                    .mapToObj(cell -> random.nextInt(neighbours + 1) > 2
                            ? "any" + cell
                            : pick("a", "b", "Z", "" + random.nextInt(states), "" + random.nextInt(states)))
                    .toList();
            text.append(String.join(",", entries) + ","
                    + (random.nextBoolean() ? entries.get(random.nextInt(entries.size())) : random.nextInt(states))
                    + "\n");
        }
        return text.toString();
    }

    private String tree() {
        int states = 2 + random.nextInt(7);
        int levels = random.nextBoolean() ? 5 : 9;
        int across = 2 + random.nextInt(12);
        StringBuilder text = new StringBuilder("@RULE Random\n@TREE\nnum_states=" + states + "\nnum_neighbors="
                + (levels - 1) + "\nnum_nodes=" + (across * (levels - 1) + 1) + "\n");
        for (int node = 0; node <= across * (levels - 1); node++) {
            int level = node / across + 1;
            text.append(level);
            for (int state = 0; state < states; state++) {
                int choice = state == 0 && node % across == 0 ? 0 : random.nextInt(level == 1 ? states : across);
                text.append(' ').append(level == 1 ? choice : across * (level - 2) + choice);
            }
            text.append('\n');
        }
        return text.toString();
    }

    private Trial ranged(int range, String shape, boolean bornOnNothing) {
        int states = bornOnNothing || random.nextBoolean() ? 2 : 4;
        Rule counter = Rule.parse("R" + range + ",C2,S,B1,N" + shape);
        int total = counter.behaviour() instanceof WeightedSum sum
                ? sum.weights().most()
                : counter.transition(0).neighbourhood().size();
        boolean survivesOnAll = bornOnNothing && random.nextBoolean();
        return ranged(
                "R" + range + ",C" + states + ",S" + counts(total) + (survivesOnAll ? "," + total : "") + ",B"
                        + (bornOnNothing ? "0," : "") + counts(total) + ",N" + shape,
                range);
    }

    private Trial ranged(String rule, int range) {
        int side = 4 * range + 2 * random.nextInt(4) + 4;
        Board board = random.nextInt(3) == 0
                ? Board.PLANE
                : Board.of(side + 2, side, random.nextBoolean() ? Edges.WRAP : Edges.DEAD);
        Rule parsed = Rule.parse(rule);
        String algorithm = parsed.name().startsWith("R")
                ? "Larger than Life"
                : parsed.stateCount() == 2 ? "QuickLife" : "Generations";
        return trial(parsed, board, algorithm, range > 10 ? 2 : 6);
    }

    private String counts(int total) {
        int width = 1 + total / 24;
        return IntStream.iterate(1, count -> count + width < total, count -> count + width)
                .filter(count -> count == 1 || random.nextBoolean())
                .mapToObj(count -> count + "-" + (count + width - 1))
                .collect(Collectors.joining(","));
    }

    private String hex(int digits) {
        return random.ints(digits, 0, 16).mapToObj(Integer::toHexString).collect(Collectors.joining());
    }

    private Trial weighted() {
        int range = 1 + random.nextInt(3);
        int cells = (2 * range + 1) * (2 * range + 1);
        String weights = "77" + hex(cells - 2);
        String shape = pick(
                "@f" + hex(range * (range + 1) - 1), "W" + weights, "W77" + hex(2 * cells - 2), "W" + weights + ",013");
        return ranged("R" + range + ",C3,S1,3,B2,4,N" + shape + (shape.contains(",") ? "" : pick("", "L", "H")), range);
    }
}
