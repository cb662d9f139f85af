package org.lifeform.game;

import java.io.PrintStream;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.engine.Universe;
import org.lifeform.game.internal.TextView;
import org.lifeform.pattern.Bounds;

/** The Text interface, which prints every generation as rows of symbols. */
public final class TextInterface implements UserInterface {
    private static final BigInteger USUAL_GENERATIONS = BigInteger.TEN;

    private final @Nullable PrintStream destination;
    private final TextStyle style;
    private final @Nullable String ownSymbols;
    private final @Nullable Bounds view;

    /** The stream that was last printed to. If the game is played again to that stream, a blank line comes first. */
    private @Nullable PrintStream lastUsed;

    /** Creates an interface that prints the whole board to {@code System.out}, in {@link TextStyle#TYPES}. */
    public TextInterface() {
        this(null, TextStyle.TYPES, null, null);
    }

    /** Creates an interface. A null argument means {@code System.out}, the default symbols, or the whole board. */
    public TextInterface(
            @Nullable PrintStream destination, TextStyle style, @Nullable String ownSymbols, @Nullable Bounds view) {
        this.destination = destination;
        this.style = style;
        this.ownSymbols = ownSymbols;
        this.view = view;
    }

    @Override
    public String name() {
        return "Text";
    }

    @Override
    public void play(Game game, Playback playback) {
        Universe universe = game.universe();
        BigInteger last = universe.generation().add(playback.generations().orElse(USUAL_GENERATIONS));
        universe.expect(last);
        Symbols symbols = Symbols.of(universe.rule(), style);
        PrintStream out = destination != null ? destination : System.out;
        TextView text =
                new TextView(out, style, universe.rule(), ownSymbols == null ? symbols : symbols.with(ownSymbols));
        if (out.equals(lastUsed)) {
            out.write('\n');
        }
        lastUsed = out;
        try {
            text.show(universe, view != null ? view : game.area());
            while (!universe.generation().equals(last)) {
                game.evolve();
                text.show(universe, view != null ? view : game.area());
            }
            text.finish();
        } finally {
            text.flush();
        }
    }
}
