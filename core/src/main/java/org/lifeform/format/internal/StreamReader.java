package org.lifeform.format.internal;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.lifeform.LifeException;
import org.lifeform.format.PatternLoader.Loaded;
import org.lifeform.format.internal.binary.PixelReader;
import org.lifeform.format.internal.binary.ZipBundle;
import org.lifeform.format.internal.text.TextSource;
import org.lifeform.io.FileErrors;
import org.lifeform.pattern.Pattern;
import org.lifeform.rule.RuleSearch;
import org.lifeform.text.SafeText;

/** Reads a pattern from bytes, which may be text, an image or a zip. */
public record StreamReader(Overrides overrides, Consumer<String> warnings) {
    public Loaded loadAny(TextSource source, String name, String member, RuleSearch tables) throws IOException {
        if (!source.signature().startsWith(ZipBundle.SIGNATURE)) {
            if (!member.isEmpty()) {
                throw new LifeException(
                        "cannot read " + SafeText.line(name + "/" + member + ": " + name) + " is no folder and no zip");
            }
            return loadOne(source, name, tables, warnings);
        }
        ZipBundle bundle;
        RuleSearch withOwn;
        String chosen;
        try {
            bundle = new ZipBundle(source.readBinary());
            withOwn = bundle.tables(tables);
            chosen = bundle.choose(member, candidate -> tryToRead(bundle, candidate, withOwn));
        } catch (LifeException e) {
            throw source.located(name, e);
        }
        Loaded loaded = loadOne(
                new TextSource(bundle.open(chosen), TextSource.UNKNOWN_LENGTH), name + "/" + chosen, withOwn, warnings);
        return new Loaded(loaded.pattern(), null, loaded.losses());
    }

    private void tryToRead(ZipBundle bundle, String member, RuleSearch tables) {
        try {
            loadOne(new TextSource(bundle.open(member), TextSource.UNKNOWN_LENGTH), member, tables, warning -> {});
        } catch (IOException e) {
            throw FileErrors.cannotRead(member, e);
        }
    }

    /** Readers give only the cause of a fault; the file and the line are added here. */
    private Loaded loadOne(TextSource source, String name, RuleSearch tables, Consumer<String> listener)
            throws IOException {
        ParsedFile parsed = new ParsedFile(source, overrides, tables);
        Pattern pattern;
        try (source) {
            if (PixelReader.recognises(source.signature())) {
                PixelReader.read(source.readBinary(), parsed);
            } else {
                source.open();
                Detection.read(source, parsed, name, overrides.reading);
            }
            source.blame(TextSource.WHOLE_FILE);
            pattern = Placement.finish(parsed, overrides);
        } catch (LifeException e) {
            throw source.located(name, e);
        }
        for (String warning : parsed.warnings) {
            listener.accept(SafeText.line(name + ": " + warning));
        }
        if (source.isGarbled()) {
            parsed.leaveBehind("the characters that are not UTF-8");
        }
        return new Loaded(pattern, parsed.format, List.copyOf(parsed.losses));
    }
}
