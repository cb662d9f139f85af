package org.lifeform.format;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.CellType;
import org.lifeform.rule.Neighbourhood;
import org.lifeform.rule.Rule;

/** Random cells and random rules, as text, of each family of notations. */
final class Soups {
    private static final String[] HENSEL = {
        "", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""
    };

    private Soups() {}

    /** A box of random size, density and states, whose top-left cell is alive. */
    static Pattern cells(Random random, Rule rule, long left, long top, int mostSide) {
        Pattern.Builder cells = Pattern.builder(rule);
        int width = 1 + random.nextInt(mostSide);
        int height = 1 + random.nextInt(mostSide);
        double density = new double[] {0.02, 0.4, 0.5, 0.98}[random.nextInt(4)];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (random.nextDouble() < density) {
                    cells.set(left + x, top + y, random.nextInt(4) > 0 ? 1 : 1 + random.nextInt(rule.stateCount() - 1));
                }
            }
        }
        return cells.set(left, top, 1).build();
    }

    static String digits(Random random, int least, int most) {
        return IntStream.rangeClosed(least, most)
                .filter(unused -> random.nextBoolean())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining());
    }

    static String hensel(Random random, int least) {
        StringBuilder text = new StringBuilder();
        for (char digit : digits(random, least, 8).toCharArray()) {
            StringBuilder letters = new StringBuilder();
            HENSEL[digit - '0'].chars().filter(unused -> random.nextBoolean()).forEach(letters::appendCodePoint);
            text.append(digit)
                    .append(!letters.isEmpty() && random.nextBoolean() ? "-" : "")
                    .append(letters);
        }
        return text.toString();
    }

    /** A map over this many cells, the middle one included, without B0. */
    static String map(Random random, int cells) {
        byte[] table = new byte[(1 << cells) / Byte.SIZE];
        random.nextBytes(table);
        table[0] &= 0x7f;
        return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(table);
    }

    static String largerThanLife(Random random) {
        int range = 1 + random.nextInt(10);
        int most = 2 * range * (range + 1);
        int survival = random.nextInt(most / 2);
        int birth = 1 + random.nextInt(most / 2);
        return "R" + range + ",C" + random.nextInt(5) + ",M" + random.nextInt(2) + ",S" + survival + ".."
                + (survival + 1 + random.nextInt(most / 2)) + ",B" + birth + ".." + (birth + random.nextInt(most / 2))
                + ",N" + "MNC".charAt(random.nextInt(3));
    }

    /** A ring of types, each of which becomes the next. The first may be named like a well-known rule. */
    static Rule family(Random random, int size, int range) {
        List<String> names = new ArrayList<>(
                List.of(List.of("Life", "Morphing", "Seeds", "B2", "Über").get(random.nextInt(5))));
        IntStream.range(1, size).forEach(i -> names.add("Type" + i));
        List<CellType> types = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            Neighbourhood shape = Neighbourhood.of(
                    Neighbourhood.Shape.values()[random.nextInt(Neighbourhood.Shape.values().length)], range);
            CellType.Builder type = CellType.named(names.get(i))
                    .symbols((char) (0x100 + 2 * i), (char) (0x101 + 2 * i))
                    .neighbourhood(shape)
                    .survives(IntStream.rangeClosed(0, shape.size())
                            .filter(unused -> random.nextInt(4) > 0)
                            .toArray())
                    .born(IntStream.rangeClosed(2, shape.size())
                            .filter(unused -> random.nextInt(4) > 0)
                            .toArray());
            types.add((size == 1 ? type : type.becomes(names.get((i + 1) % size), 1)).build());
        }
        return Rule.of(types.get(0), types);
    }
}
