package org.lifeform.marking;

import java.text.Normalizer;

/**
 * A student who handed in work.
 *
 * @param id the student's ID on the course site, such as Canvas, or "" if it is not known
 */
public record Student(String name, String id) {
    public Student {
        // In macOS file names, a letter and its accent are two characters. They are joined, to match the gradebook.
        name = Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Returns the student's name, followed by the ID in brackets if there is one and it differs from the name. */
    @Override
    public String toString() {
        return id.isEmpty() || id.equals(name) ? name : name + " (" + id + ")";
    }
}
