package org.lifeform.web.build;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM to include the bundled patterns in the web page: their index, and every file that the index lists. */
public final class BundledResources implements ResourcesPolicy {
    private static final String FOLDER = "org/lifeform/patterns/";
    private static final String INDEX = "index.txt";

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        try (InputStream in =
                Objects.requireNonNull(BundledResources.class.getResourceAsStream("/" + FOLDER + INDEX))) {
            Stream<String> files = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> line.split(" ", -1)[0]);
            return Stream.concat(Stream.of(INDEX), files).map(FOLDER::concat).toArray(String[]::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
