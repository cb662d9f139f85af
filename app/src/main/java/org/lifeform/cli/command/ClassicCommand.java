package org.lifeform.cli.command;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.cli.console.ExitStatus;
import org.lifeform.cli.console.Messages;
import org.lifeform.game.TextStyle;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;

/** The command lines of {@code life1} and {@code life2}, read by hand because picocli would triple their start-up. */
public record ClassicCommand(String name) {
    public static final String LIFE1 = "Play Conway's Life on a framed board, with X for a live cell.";
    public static final String LIFE2 = "The same as life1, with each live cell's age.";

    /** Takes the whole command line, whose first word is the game's name. */
    public int run(String[] words) {
        if (words.length == 2 && (words[1].equals("--help") || words[1].equals("-h"))) {
            System.out.print(help());
            return ExitStatus.DONE;
        }
        ClassicGame game;
        BigInteger generations;
        try {
            if (words.length != 5) {
                throw new LifeException("expected 4 arguments, but got " + (words.length - 1));
            }
            TextStyle style = name.equals("life1") ? TextStyle.CLASSIC : TextStyle.AGE;
            game = new ClassicGame(style, words[1], side("WIDTH", words[2]), side("HEIGHT", words[3]));
            generations = number("GENERATIONS", words[4]);
        } catch (LifeException mistake) {
            Messages.error(mistake.getMessage() + "\n" + usage() + "\nExample: " + example());
            return ExitStatus.WRONG_USAGE;
        }
        game.play(generations, System.out, Messages::warn);
        return ExitStatus.DONE;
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
