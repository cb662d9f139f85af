package org.lifeform.format;

import java.util.List;
import java.util.stream.Collectors;
import org.lifeform.LifeException;

/** Thrown for a file that could be read in two ways. Pass one of its {@link #choices} to {@link PatternLoader#from}. */
public final class AmbiguousFileException extends LifeException {
    private static final long serialVersionUID = 1;

    private final InputFormat[] choices;

    /** Creates an exception with a message for the user, and the formats in which the file could be read. */
    public AmbiguousFileException(String message, InputFormat... choices) {
        super(message);
        this.choices = choices.clone();
    }

    /** Returns the formats in which the file could be read, for the user to choose from. */
    public List<InputFormat> choices() {
        return List.of(choices);
    }

    /** @hidden Returns advice that lists a {@code --from} option for each format in which the file could be read. */
    @Override
    public String advice() {
        return choices().stream()
                .map(choice -> "--from " + choice)
                .collect(Collectors.joining(" or ", " (life play, run and convert take ", ")"));
    }
}
