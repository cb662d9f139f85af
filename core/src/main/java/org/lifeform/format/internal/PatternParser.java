package org.lifeform.format.internal;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.format.PatternLoader.Loaded;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.SafeText;

/** Turns text into a pattern. A reader reports only the cause of a fault, and this class adds the file and the line. */
public record PatternParser(Overrides overrides, RuleSearch tables, Consumer<String> warnings) {
    /** Reads a pattern's text in any format. Errors and warnings refer to the text as {@code name}. */
    public Loaded parse(TextSource source, String name) {
        ParsedFile parsed = new ParsedFile(source, overrides, tables);
        try {
            source.refuseBinary();
            Detection.read(source, parsed, name, overrides.format);
            if (source.isGarbled()) {
                parsed.noteLoss("the characters that are not UTF-8");
            }
            source.blame(TextSource.WHOLE_FILE);
            return finish(parsed, name);
        } catch (LifeException e) {
            throw source.located(name, e);
        } catch (IOException e) {
            throw FileErrors.cannotRead(name, e);
        }
    }

    /** Makes a pattern from a binary file, such as an image, whose cells {@code reader} supplies. */
    public Loaded parseBinary(String name, Consumer<ParsedFile> reader) {
        TextSource noText = TextSource.of("");
        noText.blame(TextSource.WHOLE_FILE);
        ParsedFile parsed = new ParsedFile(noText, overrides, tables);
        try {
            reader.accept(parsed);
            return finish(parsed, name);
        } catch (LifeException e) {
            throw noText.located(name, e);
        }
    }

    /** Reads a pattern that comes with Lifeform, or returns null if there is none of this name. */
    public @Nullable Loaded parseBundled(String name) {
        return Bundled.text(name).map(text -> parse(TextSource.of(text), name)).orElse(null);
    }

    private Loaded finish(ParsedFile parsed, String name) {
        Pattern pattern = Placement.finish(parsed, overrides);
        parsed.warnings.forEach(warning -> warnings.accept(SafeText.line(name + ": " + warning)));
        return new Loaded(pattern, parsed.format, List.copyOf(parsed.losses));
    }
}
