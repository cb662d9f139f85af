package org.lifeform.web;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.page.ViewerScript;
import org.lifeform.pattern.Pattern;
import org.lifeform.picture.Colouring;
import org.lifeform.text.Figures;
import org.lifeform.text.Numbers;
import org.lifeform.viewer.Camera;
import org.lifeform.viewer.Scene;
import org.lifeform.viewer.Simulation;
import org.lifeform.viewer.Speed;
import org.lifeform.viewer.Wording;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSBoolean;

/**
 * Opens and plays patterns in one of the page's background threads (a web worker). A worker receives the page's
 * messages only while it is idle, so the game is stepped in short turns.
 */
public final class Session {
    private static final List<Integer> CELL_SIZES =
            List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96);

    private static final long USUAL_TURN_NANOS = 100_000_000;

    final PatternReading reading = new PatternReading();
    Colouring colouring = Colouring.TYPE;

    /** A camera of the screen's size, which each new pattern starts with. */
    private Camera screen = Camera.of(CELL_SIZES);

    private @Nullable OpenPattern open;
    private String whyNoPattern = "the pattern has not been read yet";
    private long turnNanos = USUAL_TURN_NANOS;
    private boolean playWasAsked;

    @JSExport
    public Session() {}

    OpenPattern current() {
        if (open == null) {
            throw new LifeException(whyNoPattern);
        }
        return open;
    }

    @Nullable
    OpenPattern currentIfAny() {
        return open;
    }

    private Simulation simulation() {
        return current().simulation;
    }

    /**
     * Opens a pattern, paused. If it is refused, the one before it stays open.
     *
     * @param name what messages call the text
     * @param rule a rule to use in place of the pattern's own, or ""
     * @param script commands for LifeViewer, to follow those in the pattern's comments
     * @param forDrawing whether the view holds still, with cells that are large enough for a finger if the pattern is small
     */
    @JSExport
    public JSObject open(String text, String name, String rule, String script, boolean forDrawing) {
        List<String> warnings = new ArrayList<>();
        Pattern pattern;
        try {
            pattern = reading.read(text, name, rule, warnings::add);
        } catch (LifeException refusal) {
            whyNoPattern = String.valueOf(refusal.getMessage());
            throw refusal;
        }
        ViewerScript commands = ViewerScript.of(pattern.comments(), script);
        open = new OpenPattern(pattern, commands, screen, forDrawing);
        reading.learnTypes(pattern.rule().types());
        warnings.forEach(warning -> current().tell(Wording.sentence(warning)));
        simulation().colourBy(colouring);
        playWasAsked = false;
        Boolean autostart = commands.autostart();
        return new Fields()
                .object("autostart", autostart == null ? null : JSBoolean.valueOf(autostart))
                .build();
    }

    @JSExport
    public void resize(int width, int height) {
        screen = screen.resized(width, height);
        if (open != null) {
            open.resize(width, height);
        }
    }

    @JSExport
    public void play() {
        playWasAsked = true;
        simulation()
                .playUntil(current().screenplay.endAfter(current().timeline().generation()));
    }

    @JSExport
    public void pause() {
        playWasAsked = false;
        simulation().pause();
    }

    /** Holds a playing game still while nobody can see it, or lets it go on. */
    @JSExport
    public void hold(boolean still) {
        if (open != null) {
            simulation().hold(still);
        }
    }

    /** Pauses and goes one step forwards, or one step back if {@code direction} is -1. */
    @JSExport
    public void step(int direction) {
        playWasAsked = false;
        simulation().step(direction);
    }

    @JSExport
    public void reset() {
        playWasAsked = false;
        simulation().reset();
    }

    @JSExport
    public void setSpeed(int level) {
        simulation().changeSpeed(old -> old.plus(level - old.level()));
    }

    /** Starts a jump to a generation that the user has typed. */
    @JSExport
    public void goTo(String generation) {
        leapTo(Numbers.count(generation));
    }

    /** Starts a jump ahead by the given number of generations, and returns the generation at which it will end. */
    @JSExport
    public String advance(String generations) {
        BigInteger distance = new BigInteger(generations);
        if (distance.signum() < 0) {
            throw new LifeException("the number of generations cannot be negative: " + generations);
        }
        BigInteger target = current().timeline().generation().add(distance);
        leapTo(target);
        return target.toString();
    }

    private void leapTo(BigInteger generation) {
        playWasAsked = false;
        simulation().leapTo(generation);
    }

    /** Runs the queued commands, steps briefly, and returns the game's status, or null if no pattern is open. */
    @JSExport
    public @Nullable JSObject takeTurn() {
        OpenPattern game = open;
        if (game == null) {
            return null;
        }
        BigInteger before = game.timeline().generation();
        long wait = game.simulation.takeTurn(turnNanos);
        Scene scene = game.scene();
        if (scene == null) {
            throw new LifeException(String.join(" ", game.notices));
        }
        // An interrupted engine may lose its unfinished work, so turns are made longer until the generation advances.
        boolean stuck = wait == 0 && scene.generation().equals(before);
        turnNanos = stuck ? turnNanos + turnNanos / 8 : USUAL_TURN_NANOS;
        if (playWasAsked && !scene.motion().isRunning() && game.screenplay.loopsAt(scene.generation())) {
            game.notices.clear();
            reset();
            play();
            return takeTurn();
        }
        playWasAsked &= scene.motion().isRunning();
        JSObject status = status(scene, game.notices, wait);
        game.notices.clear();
        return status;
    }

    private static JSObject status(Scene scene, List<String> notices, long nanosToWait) {
        Scene.Motion motion = scene.motion();
        BigInteger population = scene.sample().population();
        String steps = motion.stepSize().equals(BigInteger.ONE) ? "" : ", by " + Figures.of(motion.stepSize());
        return new Fields()
                .with("generation", scene.generation().toString())
                .with("population", population.toString())
                .with("generationText", Figures.of(scene.generation()))
                .with("populationText", Figures.of(population))
                .with("playing", motion.playing())
                .with("travelling", motion.goal() != null)
                .with("speed", motion.speed().level())
                .with("fastestSpeed", Speed.EXPONENTIAL.level())
                .with("speedText", motion.speed() + steps)
                .with("canStepBack", scene.past().canStepBack())
                .with("canUndo", scene.past().canUndo())
                .with("canRedo", scene.past().canRedo())
                .with("revision", (double) scene.tab().revision())
                .with(
                        "why",
                        scene.explanation() == null ? "" : scene.explanation().sentence())
                .with("notices", notices)
                .with("wait", nanosToWait == Long.MAX_VALUE ? -1 : Math.ceil(nanosToWait / 1e6))
                .build();
    }
}
