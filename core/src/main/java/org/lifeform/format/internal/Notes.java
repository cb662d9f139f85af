package org.lifeform.format.internal;

import java.util.ArrayList;
import java.util.List;
import org.lifeform.LifeException;
import org.lifeform.internal.Limits;
import org.lifeform.internal.SafeText;
import org.lifeform.pattern.Pattern;

/** Collects a file's name, author and comments. */
public final class Notes {
    static final String NAME_LABEL = "Name:";
    static final String AUTHOR_LABEL = "Author:";

    private final List<String> comments = new ArrayList<>();
    private String name = "";
    private String author = "";
    private long lines;
    private long characters;

    /** The letter of a line such as {@code #N Glider}, or 0 for one such as {@code #Note}. */
    public static char tag(String hashLine) {
        boolean tagged = hashLine.length() == 2 || (hashLine.length() > 2 && hashLine.charAt(2) <= ' ');
        return tagged && hashLine.charAt(1) > ' ' ? hashLine.charAt(1) : 0;
    }

    /** What follows a line's tag and one space. Further spaces may be lining up a table. */
    public static String afterTag(String hashLine) {
        return hashLine.substring(Math.min(3, hashLine.length()));
    }

    /** Counts a line that is held in memory towards the limits. */
    void charge(String line) {
        lines++;
        characters += line.length();
        if (lines > Limits.COMMENT_LINES || characters > Limits.COMMENT_CHARACTERS) {
            throw new LifeException("it is past the comment limit of " + Limits.COMMENT_LINES + " lines and "
                    + Limits.COMMENT_CHARACTERS + " characters");
        }
    }

    /** Takes a line that starts with {@code #}: {@code #N} is the name, {@code #O} the author, the rest comments. */
    public void addHashLine(String line) {
        char tag = tag(line);
        if (tag == 'N' && name.isEmpty()) {
            name = clean(afterTag(line)).strip();
        } else if (tag == 'O' && author.isEmpty()) {
            author = clean(afterTag(line)).strip();
        } else if ("CcDNO".indexOf(tag) >= 0) {
            addComment(afterTag(line));
        } else {
            addComment(line.substring(1).strip());
        }
    }

    /** Takes a comment that may be labelled as the name or the author. */
    public void addLabelled(String text) {
        String label = text.stripLeading();
        if (label.startsWith(NAME_LABEL) && name.isEmpty()) {
            name = clean(label.substring(NAME_LABEL.length())).strip();
        } else if (label.startsWith(AUTHOR_LABEL) && author.isEmpty()) {
            author = clean(label.substring(AUTHOR_LABEL.length())).strip();
        } else {
            addComment(text);
        }
    }

    public void addComment(String text) {
        comments.add(clean(text));
    }

    static String clean(String text) {
        return SafeText.line(text.stripTrailing());
    }

    Pattern attachTo(Pattern pattern) {
        return pattern.withName(name).withAuthor(author).withComments(comments);
    }
}
