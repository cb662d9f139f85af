package org.lifeform.soup;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineOptions;
import org.lifeform.engine.Monitor;
import org.lifeform.format.Format;
import org.lifeform.format.Patterns;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.soup.internal.SlowPath;
import org.lifeform.soup.internal.quick.QuickPath;

/**
 * Runs numbered random soups until they settle, and counts what they leave. A root and a number give the same soup as
 * they do in apgsearch.
 *
 * <pre>{@code
 * SoupCensus census = SoupSearch.of(Rule.LIFE, "C1", "my_root").run(0, 10_000);
 * }</pre>
 */
public final class SoupSearch {
    /** Every soup's number must be below this limit. */
    public static final long NUMBER_LIMIT = 1L << 53;

    private static final Duration PACE = Duration.ofMillis(250);

    private final SoupRecipe recipe;
    private final boolean isQuick;
    private final RangeSearcher searcher;

    private SoupSearch(SoupRecipe recipe, boolean areSmall) {
        this.recipe = recipe;
        this.isQuick = areSmall && QuickPath.takes(recipe.rule());
        this.searcher = isQuick
                ? new QuickPath(recipe)
                : (first, count, monitor) -> new SlowPath(recipe, monitor).search(first, count);
    }

    /**
     * Makes a search of the random soups that a seed word, the root, gives in a symmetry such as {@code C1}.
     *
     * @throws LifeException if there is no such symmetry, or the root is not a word of ASCII characters
     */
    public static SoupSearch of(Rule rule, String symmetry, String root) {
        return new SoupSearch(new SoupRecipe(rule, new Symmetry(symmetry), root, List.of()), true);
    }

    /**
     * Makes a search that runs the given patterns, numbered from 0, in place of random soups. The list must not change.
     * The search's root is a hash of the patterns, so a saved search can be resumed only with the same patterns.
     *
     * @throws LifeException unless there are some patterns, all on the plane and under one rule
     */
    public static SoupSearch of(List<Pattern> soups) {
        if (soups.isEmpty()) {
            throw new LifeException("there are no patterns to search");
        }
        Rule rule = soups.get(0).rule();
        String hash = "";
        boolean areSmall = true;
        for (int number = 0; number < soups.size(); number++) {
            Pattern soup = soups.get(number);
            if (!soup.rule().behavesAs(rule)
                    || !soup.board().isPlane()
                    || (rule.alternates() && soup.generation().testBit(0))) {
                throw new LifeException(
                        "soups must all be on the plane under one rule, and under a B0 rule at an even generation."
                                + " Soup 0 follows " + rule + ", and soup " + number + " has " + soup.rule() + ", "
                                + soup.board() + ", generation " + soup.generation());
            }
            Pattern cells = soup.normalised().withGeneration(BigInteger.ZERO);
            hash = SoupRecipe.md5(hash + Patterns.toText(cells, Format.RLE, warning -> {}));
            areSmall &= cells.occupiedBounds().stream()
                    .allMatch(box -> box.width().max(box.height()).doubleValue() <= QuickPath.LARGEST_SOUP);
        }
        return new SoupSearch(new SoupRecipe(rule, Symmetry.GIVEN, "stdin_" + hash.substring(0, 12), soups), areSmall);
    }

    /** Returns the soup with the given number. */
    public Pattern soup(long number) {
        checkRange(number, 1);
        return recipe.soup(number)
                .withName("soup " + number)
                .withComments(List.of("root " + recipe.root() + ", symmetry " + recipe.symmetry()));
    }

    /**
     * Searches {@code count} soups from the number {@code first} on, with all cores.
     *
     * @throws LifeException if the rule explodes
     */
    public SoupCensus run(long first, long count) {
        return run(first, count, EngineOptions.defaults().threads(), () -> false);
    }

    /**
     * Searches soups on a given number of threads, which never changes the result. If the monitor cancels, the census
     * covers fewer soups, but still consecutive ones from {@code first} on.
     */
    public SoupCensus run(long first, long count, int threads, Monitor monitor) {
        SoupTally total = new SoupTally();
        run(first, count, dealer(threads), monitor, total::add);
        return new SoupCensus(recipe, total);
    }

    /** Runs soups on a dealer's threads, and passes the tally of each range of soups to {@code taker}, in order. */
    public void run(long first, long count, SoupDealer dealer, Monitor monitor, Consumer<SoupTally> taker) {
        checkRange(first, count);
        try {
            if (recipe.given().isEmpty()) {
                new SlowPath(recipe, monitor).checkRule(isQuick);
            }
        } catch (CancellationException cancelled) {
            return;
        }
        dealer.deal(first, first + count, monitor, taker);
    }

    /** Throws a {@link LifeException} unless {@code count} soups from {@code first} on all have valid numbers. */
    public void checkRange(long first, long count) {
        if (first < 0 || count < 0 || count > NUMBER_LIMIT - first) {
            throw new LifeException("soup numbers must be from 0 to below the limit of 2^53");
        }
        if (!recipe.given().isEmpty() && first + count > recipe.given().size()) {
            throw new LifeException("the soups that were given are numbered from 0 to "
                    + (recipe.given().size() - 1));
        }
    }

    /** Returns a dealer that runs the soups on threads of this process. */
    public SoupDealer dealer(int threads) {
        return new SoupDealer(
                searcher, EngineOptions.defaults().withThreads(threads).threads(), PACE);
    }

    /** Returns a searcher that counts a range of soups on the calling thread. */
    public RangeSearcher searcher() {
        return searcher;
    }

    /** Returns the rule, the symmetry and the root. */
    public SoupRecipe recipe() {
        return recipe;
    }
}
