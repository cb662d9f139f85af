package org.lifeform.text;

import org.apache.commons.lang3.StringUtils;

/** Writes the words of a command that a user is to copy into a shell: bash, cmd or PowerShell. */
public final class ShellWords {
    private ShellWords() {}

    /** Returns a file name as a shell needs it: quoted if necessary, and with ./ before a leading hyphen. */
    public static String fileName(String name) {
        // Windows takes a slash for its backslash, which bash would take for an escape.
        String word = (name.startsWith("-") && name.length() > 1 ? "./" : "")
                + name.replace(System.getProperty("file.separator", "/"), "/");
        if (word.matches("[A-Za-z0-9_./:+-]+")) {
            return word;
        }
        // Only double quotes work in cmd, but within them bash or PowerShell would act on these characters.
        return StringUtils.containsAny(word, "\"$`!\\\u201c\u201d\u201e")
                ? "'" + word.replace("'", "'\\''") + "'"
                : '"' + word + '"';
    }
}
