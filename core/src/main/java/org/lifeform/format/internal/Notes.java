package org.lifeform.format.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.pattern.Pattern;
import org.lifeform.text.SafeText;

/** Collects a file's name, author and comments. */
public final class Notes {
    static final String NAME_LABEL = "Name:";
    static final String AUTHOR_LABEL = "Author:";

    private final List<String> comments = new ArrayList<>();
    private @Nullable String name;
    private @Nullable String author;
    private long characters;

    /**
     * Returns the letter after the # in a line such as {@code #N Glider}, or 0 for a plain word such as {@code #Note}.
     */
    public static char tag(String hashLine) {
        char letter = hashLine.length() < 2 || hashLine.charAt(0) != '#' ? 0 : hashLine.charAt(1);
        if (letter <= ' ' || hashLine.length() == 2 || hashLine.charAt(2) <= ' ') {
            return letter <= ' ' ? 0 : letter;
        }
        // If no space follows the letter after #, the letter is a tag only before a number or a rule, as in #R23/36. It
        // is not a tag in #Rows or #R-pentomino.
        String value = "(?s)#([GPRr][-+]?\\d|[Rr](/|[A-Za-z][\\d/]|MAP|[A-Z]+[a-z])).*";
        return hashLine.matches(value) ? letter : 0;
    }

    /** Returns the text after a tag such as #C and one space. Further spaces are kept, as they may align a table. */
    public static String afterTag(String hashLine) {
        return hashLine.length() <= 2 ? "" : hashLine.substring(hashLine.charAt(2) <= ' ' ? 3 : 2);
    }

    /** Records a line that starts with {@code #}: {@code #N} is the name, {@code #O} the author, the rest comments. */
    public void addHashLine(String line) {
        char tag = tag(line);
        if (tag == 'N' && name == null) {
            name = afterTag(line).isBlank() ? null : kept(afterTag(line).strip());
        } else if (tag == 'O' && author == null) {
            author = afterTag(line).isBlank() ? null : kept(afterTag(line).strip());
        } else if ("CcDNO".indexOf(tag) >= 0) {
            addComment(afterTag(line));
        } else {
            addComment(line.substring(1).strip());
        }
    }

    /** Records a comment, except that the first "Name:" and "Author:" lines set the pattern's name and author. */
    public void addLabelled(String text) {
        String label = text.stripLeading();
        if (label.startsWith(NAME_LABEL) && name == null) {
            name = kept(label.substring(NAME_LABEL.length()).strip());
        } else if (label.startsWith(AUTHOR_LABEL) && author == null) {
            author = kept(label.substring(AUTHOR_LABEL.length()).strip());
        } else {
            addComment(text);
        }
    }

    public void addComment(String text) {
        comments.add(kept(text));
        checkSize(comments.size(), characters);
    }

    private String kept(String text) {
        String clean = clean(text);
        characters += clean.length();
        checkSize(0, characters);
        return clean;
    }

    static void checkSize(long lines, long characters) {
        if (lines > Limits.COMMENT_LINES || characters > Limits.COMMENT_CHARACTERS) {
            throw new LifeException("it is past the comment limit of " + Limits.COMMENT_LINES + " lines and "
                    + Limits.COMMENT_CHARACTERS + " characters");
        }
    }

    static String clean(String text) {
        return SafeText.line(text.stripTrailing());
    }

    Pattern attachTo(Pattern pattern) {
        return pattern.withName(Objects.requireNonNullElse(name, ""))
                .withAuthor(Objects.requireNonNullElse(author, ""))
                .withComments(comments);
    }
}
