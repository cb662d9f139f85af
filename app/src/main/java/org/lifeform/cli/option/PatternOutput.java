package org.lifeform.cli.option;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.PatternLoader;
import org.lifeform.io.AtomicFile;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.Rule;
import org.lifeform.text.Figures;
import org.lifeform.text.SafeText;

/**
 * A command's input pattern and its output file. Overwriting the input file is refused if anything would be lost.
 *
 * @param inPlace whether the file is the one that the pattern was read from
 * @param leftBehind what the input file holds that was not read into the pattern, such as a timeline
 */
public record PatternOutput(Path file, Format format, Pattern start, boolean inPlace, List<String> leftBehind) {

    /**
     * Checks that the output can be written, and reads the pattern. If no format is named, the output's extension
     * decides; when the output overwrites the input, the input's format is kept.
     */
    public static PatternOutput of(PatternOptions input, Path file, @Nullable Format named, Consumer<String> warnings) {
        boolean inPlace = input.isReplacedBy(file);
        Format chosen = named != null || inPlace ? named : formatOfName(file);
        AtomicFile.checkWritable(file);
        PatternLoader.Loaded loaded = input.loadGiven(warnings);
        chosen = chosen != null ? chosen : loaded.format();
        if (chosen == null) {
            throw wouldLose(file, "its layout, which Lifeform reads but does not write");
        }
        return new PatternOutput(file, chosen, loaded.pattern(), inPlace, loaded.losses());
    }

    private static Format formatOfName(Path file) {
        try {
            return Format.ofFile(file);
        } catch (LifeException e) {
            throw new WrongUsage(e.getMessage() + e.advice());
        }
    }

    static LifeException wouldLose(Path file, String what) {
        return new LifeException(
                SafeText.line(file.toString()) + " is this command's input, and replacing it would lose " + what
                        + ". Nothing was changed: save under another name");
    }

    /** Throws if the output overwrites the input file, and saving the given generation there would lose anything. */
    public void checkInPlace(BigInteger generation) {
        if (inPlace) {
            Set<String> lost = new LinkedHashSet<>(leftBehind);
            lost.addAll(format.losses(start.withGeneration(generation)));
            if (!lost.isEmpty()) {
                throw wouldLose(file, Figures.series(List.copyOf(lost), "and"));
            }
        }
    }

    /** Throws before a run starts if the result at generation {@code last} might be impossible to save. */
    public void checkRunTo(BigInteger last) {
        checkInPlace(last);
        Rule rule = start.rule();
        if (rule.stateCount() > 2 && !format.holdsEverything()) {
            throw new LifeException(format.title() + " cannot hold the " + rule.stateCount() + " states of " + rule
                    + ", so the run's result would be lost: save it as RLE (.rle) or macrocell (.mc)");
        }
        Bounds box = start.board().isBounded() ? null : start.bounds().orElse(null);
        if (box != null) {
            BigInteger travel = last.subtract(start.generation()).multiply(BigInteger.valueOf(rule.range()));
            BigInteger reach = box.x()
                    .abs()
                    .max(box.y().abs())
                    .add(box.width().max(box.height()))
                    .add(travel);
            if (reach.bitLength() > Limits.POSITION_BITS) {
                throw new LifeException("the result could lie past the position limit of 2^" + Limits.POSITION_BITS
                        + ", where it cannot be saved");
            }
        }
    }
}
