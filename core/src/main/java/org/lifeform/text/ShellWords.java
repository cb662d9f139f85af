package org.lifeform.text;

import org.apache.commons.lang3.StringUtils;

/** Writes the words of a command that a user is to copy into a shell: bash, cmd or PowerShell. */
public final class ShellWords {
    private ShellWords() {}

    /** Returns a file name as a shell needs it: quoted if necessary, and with ./ before a leading hyphen. */
    public static String fileName(String name) {
        // Backslashes in a path become slashes, since Windows accepts both and bash treats a backslash as an escape.
        String word = (name.startsWith("-") && name.length() > 1 ? "./" : "")
                + name.replace(System.getProperty("file.separator", "/"), "/");
        if (word.matches("[A-Za-z0-9_./:+-]+")) {
            return word;
        }
        // Double quotes are preferred because cmd accepts no others. A name with a character such as $, which bash or
        // PowerShell would interpret inside double quotes, gets single quotes.
        return StringUtils.containsAny(word, "\"$`!\\\u201c\u201d\u201e")
                ? "'" + word.replace("'", "'\\''") + "'"
                : '"' + word + '"';
    }
}
