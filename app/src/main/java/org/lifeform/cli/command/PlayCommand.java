package org.lifeform.cli.command;

import static org.lifeform.cli.option.WrongUsage.refuseIf;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifeform.analysis.Identification;
import org.lifeform.analysis.Identifier;
import org.lifeform.cli.console.Interruption;
import org.lifeform.cli.console.Messages;
import org.lifeform.cli.option.EngineFlags;
import org.lifeform.cli.option.GenerationFlags;
import org.lifeform.cli.option.PatternOptions;
import org.lifeform.cli.option.WrongUsage;
import org.lifeform.engine.EngineOptions;
import org.lifeform.format.PatternLoader;
import org.lifeform.game.Game;
import org.lifeform.game.Playback;
import org.lifeform.game.Symbols;
import org.lifeform.game.TextInterface;
import org.lifeform.game.TextStyle;
import org.lifeform.game.UserInterface;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.terminal.Terminals;
import org.lifeform.window.GraphicInterface;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Show every generation: as text, in the terminal or in a window.",
        footer = {
            "%nExamples:",
            "  life play glider",
            "  life play traffic --size 7x5 --cell Morphing -g 3 --ui text",
            "  life play methusalah --size 100x60 -g 50 --style age",
            "  life play --random 0.3 --size 200x100 --edges wrap --ui graphic"
        })
public final class PlayCommand implements Runnable {
    @Mixin
    PatternOptions source;

    @Mixin
    GenerationFlags length;

    @Option(names = "--until-settled", description = "Stop when it has died out, settled or begun to repeat.")
    boolean untilSettled;

    @Option(
            names = "--ui",
            paramLabel = "NAME",
            description = "text, terminal or graphic (default: terminal, or text when piped). Text plays 10"
                    + " generations unless told.")
    private @Nullable Screen ui;

    @Option(
            names = "--style",
            paramLabel = "NAME",
            description = "The text's layout: types (the default), classic as life1, or age as life2.")
    private @Nullable TextStyle style;

    @Option(names = "--view", paramLabel = "X,Y,WxH", description = "Print only this rectangle, such as -10,-5,60x20.")
    private @Nullable Bounds view;

    @Option(names = "--symbols", paramLabel = "PAIRS", description = Symbols.HELP)
    private @Nullable String symbols;

    @Mixin
    EngineFlags engine;

    enum Screen {
        TEXT,
        TERMINAL,
        GRAPHIC;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Override
    public void run() {
        Screen screen = screen();
        EngineOptions options = engine.options();
        length.refuseBoth();
        Path file = source.file();
        long modified = file == null ? 0 : file.toFile().lastModified();
        PatternLoader.Loaded loaded = source.loadOrEmpty(Messages::warn);
        Pattern pattern = loaded.pattern();
        UserInterface userInterface = switch (screen) {
            case TEXT -> new TextInterface(System.out, style == null ? TextStyle.TYPES : style, symbols, view);
            case GRAPHIC ->
                new GraphicInterface(source.rules.types(), source.rules.tables(), file, loaded.format(), modified);
            case TERMINAL -> UserInterface.named(screen.toString());
        };
        Game game = new Game(pattern, userInterface, options);
        Optional<BigInteger> generations = length.from(pattern.generation());
        if (untilSettled) {
            playUntilSettled(game, pattern, generations);
        } else {
            game.play(playback(generations));
        }
    }

    private Screen screen() {
        String textOption = style != null ? "--style" : view != null ? "--view" : symbols != null ? "--symbols" : null;
        if (textOption != null && ui != null && ui != Screen.TEXT) {
            throw new WrongUsage(textOption + " is for the text interface, so it cannot go with --ui " + ui);
        }
        Screen screen = ui;
        if (screen == null) {
            boolean watched = textOption == null && Terminals.isInteractive();
            screen = !watched ? Screen.TEXT : source.isGiven() ? Screen.TERMINAL : Screen.GRAPHIC;
        }
        refuseIf(
                !source.isGiven() && screen != Screen.GRAPHIC,
                "give a PATTERN, as in \"life play glider\", or --random; or draw one with --ui graphic");
        return screen;
    }

    private static void playUntilSettled(Game game, Pattern pattern, Optional<BigInteger> most) {
        long limit = most.map(
                        count -> count.min(BigInteger.valueOf(Long.MAX_VALUE)).longValue())
                .orElse(Identifier.DEFAULT_LIMIT);
        Identification answer = Identifier.identify(pattern, limit, game.engineOptions(), () -> false);
        Optional<BigInteger> needed = answer.stopsAt()
                .map(end -> end.subtract(pattern.generation()))
                .filter(count -> count.compareTo(most.orElse(count)) <= 0);
        if (needed.isEmpty()) {
            Messages.warn("it does not settle within " + limit + " generations. " + answer.sentence());
        }
        game.play(playback(needed.or(() -> most)));
        if (needed.isPresent() && !Interruption.isJavaEnding()) {
            Messages.note(answer.sentence());
        }
    }

    private static Playback playback(Optional<BigInteger> generations) {
        return generations.map(Playback::of).orElse(Playback.openEnded());
    }
}
