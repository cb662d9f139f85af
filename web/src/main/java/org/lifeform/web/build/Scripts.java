package org.lifeform.web.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/**
 * Joins a JavaScript module and all that it imports into one script, so that building the page needs no Node.js. The modules
 * come to share one scope, so no two may declare the same name at their top level, and an import cannot rename.
 */
final class Scripts {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import [^;]*\"([^\"]+)\";\\R");
    private static final Pattern EXPORT = Pattern.compile("(?m)^export ");

    private final Map<String, String> generated;
    private final Set<Path> included = new HashSet<>();
    private final StringBuilder script = new StringBuilder();

    private Scripts(Map<String, String> generated) {
        this.generated = generated;
    }

    /** Joins a module and its imports into one script. Modules that have no file are read from {@code generated}. */
    static String join(Path module, Map<String, String> generated) {
        Scripts scripts = new Scripts(generated);
        scripts.include(module);
        return "(() => {\n\"use strict\";\n" + scripts.script + "})();\n";
    }

    private void include(Path module) {
        if (included.add(module.normalize())) {
            String name = String.valueOf(module.getFileName());
            String text = generated.containsKey(name) ? generated.get(name) : read(module);
            Matcher imports = IMPORT.matcher(text);
            while (imports.find()) {
                include(module.resolveSibling(imports.group(1)));
            }
            script.append(EXPORT.matcher(imports.replaceAll("")).replaceAll(""));
        }
    }

    static String read(Path file) {
        return Uncheck.get(() -> Files.readString(file));
    }
}
