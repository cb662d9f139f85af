package org.lifeform.marking;

import java.text.Normalizer;

/**
 * Who handed some work in.
 *
 * @param id what the course site calls the student, or "" if the work did not come from a site that says
 */
public record Student(String name, String id) {
    public Student {
        // macOS spells an accented letter in a file name as two characters, which a gradebook would not match.
        name = Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** The name, followed by the ID in brackets if that says more. */
    @Override
    public String toString() {
        return id.isEmpty() || id.equals(name) ? name : name + " (" + id + ")";
    }
}
