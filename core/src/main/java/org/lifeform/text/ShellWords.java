package org.lifeform.text;

/** Writes the words of a command that a user is to copy into a shell. */
public final class ShellWords {
    private ShellWords() {}

    /** Returns a file name as a shell needs it: quoted if necessary, and with ./ before a leading hyphen. */
    public static String fileName(String name) {
        String word = name.startsWith("-") && name.length() > 1 ? "./" + name : name;
        return word.matches("[A-Za-z0-9_./:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
