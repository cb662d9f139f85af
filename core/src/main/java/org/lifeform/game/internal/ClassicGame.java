package org.lifeform.game.internal;

import java.io.PrintStream;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.lifeform.Internal;
import org.lifeform.LifeException;
import org.lifeform.engine.EngineKind;
import org.lifeform.engine.EngineOptions;
import org.lifeform.format.internal.PatternLoader;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.internal.text.TextInterface;
import org.lifeform.game.internal.text.TextStyle;
import org.lifeform.internal.Limits;
import org.lifeform.internal.ShellWords;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;

/** {@code life1} and {@code life2}: Conway's rule on a small framed board. */
@Internal
public final class ClassicGame {
    /** The automatic engine, stepped singly, cannot know that a long way lies ahead, and would compile too late. */
    private static final BigInteger WORTH_COMPILING = BigInteger.valueOf(30);

    private final TextStyle style;
    private final String file;
    private final long width;
    private final long height;

    /** The style is CLASSIC for {@code life1} and AGE for {@code life2}. */
    public ClassicGame(TextStyle style, String file, long width, long height) {
        this.style = style;
        this.file = file;
        this.width = width;
        this.height = height;
    }

    /** Prints the starting board and one more for each generation. */
    public void play(BigInteger generations, PrintStream out, Consumer<String> warnings) {
        if (width > Limits.CLASSIC_WIDTH || height > Limits.CLASSIC_HEIGHT) {
            throw new LifeException("a board " + width + " wide by " + height + " high is too large: the limit of life1"
                    + " and life2 is " + Limits.CLASSIC_WIDTH + " wide by " + Limits.CLASSIC_HEIGHT
                    + " high. For the same pictures at any size, run:\n  " + playCommand(generations));
        }
        Pattern pattern = PatternLoader.openClassic(file, (int) width, (int) height, warnings);
        EngineOptions options = EngineOptions.defaults()
                .withEngine(generations.compareTo(WORTH_COMPILING) > 0 ? EngineKind.DENSE : EngineKind.AUTO);
        new Game(pattern, new TextInterface(out, style, null, null), options).play(Playback.of(generations));
    }

    private String playCommand(BigInteger generations) {
        return "life play " + ShellWords.fileName(file) + " --size " + width + "x" + height + " -g " + generations
                + (followsClassicRules() ? "" : " --cell Conway --edges dead") + " --style " + style;
    }

    /** Unlike this game, {@code life play} would obey a rule or wrapped edges that the file names. */
    private boolean followsClassicRules() {
        if (file.equals("-")) {
            return false;
        }
        try {
            Pattern pattern = new PatternLoader(warning -> {}).open(file);
            return pattern.rule().behavesAs(Rule.LIFE) && !pattern.board().wraps();
        } catch (LifeException reportedByThatCommand) {
            return false;
        }
    }
}
