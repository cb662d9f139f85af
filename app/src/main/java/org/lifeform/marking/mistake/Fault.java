package org.lifeform.marking.mistake;

import java.util.function.Consumer;

/** One way of making a mistake: what it is called, what to tell the student, and how it changes a right program. */
public record Fault(Mistake mistake, String name, String advice, Consumer<SimulatedStudent> change) {
    Fault(Mistake mistake, String advice, Consumer<SimulatedStudent> change) {
        this(mistake, mistake.toString(), advice, change);
    }

    public SimulatedStudent applyTo(SimulatedStudent student) {
        change.accept(student);
        return student;
    }
}
