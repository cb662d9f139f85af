package org.lifeform.marking.mistake;

import java.util.function.Consumer;

/**
 * One exact way in which a student's program can make a {@link Mistake}.
 *
 * @param advice what to tell a student whose program has this fault
 * @param change how to give the fault to a {@link SimulatedStudent}
 */
public record Fault(Mistake mistake, String name, String advice, Consumer<SimulatedStudent> change) {
    Fault(Mistake mistake, String advice, Consumer<SimulatedStudent> change) {
        this(mistake, mistake.toString(), advice, change);
    }

    public SimulatedStudent applyTo(SimulatedStudent student) {
        change.accept(student);
        return student;
    }
}
