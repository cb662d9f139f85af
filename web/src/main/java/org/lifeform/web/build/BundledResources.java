package org.lifeform.web.build;

import java.util.stream.Stream;
import org.lifeform.format.Patterns;
import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;

/** Has TeaVM compile the files of the bundled patterns into the page. */
public final class BundledResources implements ResourceSupplier {
    @Override
    public String[] supplyResources(ResourceSupplierContext context) {
        // A pattern's file has one of two extensions. TeaVM passes over the name that does not exist.
        return Stream.concat(Stream.of("index"), Patterns.bundledNames().stream())
                .flatMap(name -> Stream.of(name + ".txt", name + ".rle"))
                .map(file -> "org/lifeform/patterns/" + file)
                .toArray(String[]::new);
    }
}
