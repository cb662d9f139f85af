package org.lifeform.cli.command;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.format.PatternLoader;
import org.lifeform.format.Patterns;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.TextInterface;
import org.lifeform.game.TextStyle;
import org.lifeform.pattern.Edges;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;
import org.lifeform.text.ShellWords;

/** Runs {@code life1} and {@code life2}, which take exactly four arguments and no options. */
public record ClassicCommand(String name) {
    public static final String LIFE1 = "Play Conway's Life on a framed board, with X for a live cell.";
    public static final String LIFE2 = "The same as life1, with each live cell's age.";

    /** Plays the game and returns the exit status. The first word is "life1" or "life2", and its arguments follow. */
    public int run(String[] words) {
        if (words.length == 2 && (words[1].equals("--help") || words[1].equals("-h"))) {
            System.out.print(help());
            return ExitStatus.DONE;
        }
        long width;
        long height;
        BigInteger generations;
        try {
            if (words.length != 5) {
                throw new LifeException("expected 4 arguments, but got " + (words.length - 1));
            }
            width = side("WIDTH", words[2]);
            height = side("HEIGHT", words[3]);
            generations = number("GENERATIONS", words[4]);
        } catch (LifeException mistake) {
            Messages.error(mistake.getMessage() + "\n" + usage() + "\nExample: " + example());
            return ExitStatus.WRONG_USAGE;
        }
        TextStyle style = name.equals("life1") ? TextStyle.CLASSIC : TextStyle.AGE;
        String file = words[1];
        if (width > Limits.CLASSIC_WIDTH || height > Limits.CLASSIC_HEIGHT) {
            throw new LifeException("a board " + width + " wide by " + height + " high is too large: the limit of life1"
                    + " and life2 is " + Limits.CLASSIC_WIDTH + " wide by " + Limits.CLASSIC_HEIGHT
                    + " high. For the same pictures at any size, run:\n  life play " + ShellWords.fileName(file)
                    + " --size " + width + "x" + height + " -g " + generations
                    + (followsClassicRules(file) ? "" : " --cell Conway --edges dead") + " --style " + style);
        }
        Pattern pattern = PatternLoader.openClassic(file, (int) width, (int) height, Messages::warn);
        new Game(pattern, new TextInterface(System.out, style, null, null)).play(Playback.of(generations));
        return ExitStatus.DONE;
    }

    /** Tells whether a file uses Conway's rule and dead edges, so that {@code life play} needs no options for them. */
    private static boolean followsClassicRules(String file) {
        try {
            Pattern pattern = file.equals("-") ? null : Patterns.open(file, warning -> {});
            return pattern != null
                    && pattern.rule().behavesAs(Rule.LIFE)
                    && pattern.board().edges() == Edges.DEAD;
        } catch (LifeException reportedByThatCommand) {
            return false;
        }
    }

    private static long side(String what, String typed) {
        BigInteger cells = number(what, typed);
        if (cells.signum() == 0 || cells.bitLength() >= Long.SIZE) {
            throw new LifeException(what + " must be from 1 to "
                    + (what.equals("WIDTH") ? Limits.CLASSIC_WIDTH : Limits.CLASSIC_HEIGHT) + ", not "
                    + SafeText.quote(typed));
        }
        return cells.longValue();
    }

    private static BigInteger number(String what, String typed) {
        try {
            return Numbers.count(typed);
        } catch (LifeException mistake) {
            throw new LifeException(what + ": " + mistake.getMessage(), mistake);
        }
    }

    private String usage() {
        return "Usage: " + name + " FILE WIDTH HEIGHT GENERATIONS";
    }

    private String example() {
        return name + " traffic 7 5 3";
    }

    private String help() {
        return usage() + "\n" + (name.equals("life1") ? LIFE1 : LIFE2) + "\n\n"
                + "  FILE         The number of live cells, then a \"row column\" pair a line. Or any\n"
                + "               pattern file, or one of block, beehive, traffic, glider, methusalah.\n"
                + "  WIDTH        Columns, from 1 to " + Limits.CLASSIC_WIDTH + ".\n"
                + "  HEIGHT       Rows, from 1 to " + Limits.CLASSIC_HEIGHT + ".\n"
                + "  GENERATIONS  How many boards to print after the first.\n\n"
                + "Example:\n  " + example() + "\n";
    }
}
