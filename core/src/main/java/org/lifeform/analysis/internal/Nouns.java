package org.lifeform.analysis.internal;

/** Puts an article or a number before an English noun. */
public final class Nouns {
    private Nouns() {}

    /** Returns "a block" for a count of 1, and "2 blocks" for a count of 2. */
    public static String counted(long count, String noun) {
        return count == 1 ? withArticle(noun) : count + " " + plural(noun);
    }

    public static String withArticle(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }

    public static String cells(Number count) {
        return count + (count.doubleValue() == 1 ? " cell" : " cells");
    }

    private static String plural(String noun) {
        return switch (noun) {
            case "loaf" -> "loaves";
            case "mango" -> "mangoes";
            case "half-bakery" -> "half-bakeries";
            default -> noun + "s";
        };
    }
}
