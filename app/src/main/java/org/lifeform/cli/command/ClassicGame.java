package org.lifeform.cli.command;

import java.io.PrintStream;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.PatternLoader;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.TextInterface;
import org.lifeform.game.TextStyle;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.text.ShellWords;

/** {@code life1}, in the classic style, and {@code life2}, in the age style: Conway's rule on a small framed board. */
public record ClassicGame(TextStyle style, String file, long width, long height) {

    /** Prints the starting board and one more for each generation. */
    public void play(BigInteger generations, PrintStream out, Consumer<String> warnings) {
        if (width > Limits.CLASSIC_WIDTH || height > Limits.CLASSIC_HEIGHT) {
            throw new LifeException("a board " + width + " wide by " + height + " high is too large: the limit of life1"
                    + " and life2 is " + Limits.CLASSIC_WIDTH + " wide by " + Limits.CLASSIC_HEIGHT
                    + " high. For the same pictures at any size, run:\n  " + playCommand(generations));
        }
        Pattern pattern = PatternLoader.openClassic(file, (int) width, (int) height, warnings);
        new Game(pattern, new TextInterface(out, style, null, null)).play(Playback.of(generations));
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
            return pattern.rule().behavesAs(Rule.LIFE) && pattern.board().edges() == Edges.DEAD;
        } catch (LifeException reportedByThatCommand) {
            return false;
        }
    }
}
