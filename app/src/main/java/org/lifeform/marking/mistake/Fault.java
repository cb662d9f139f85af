package org.lifeform.marking.mistake;

import java.util.function.Consumer;

/** One way of making a mistake: what it is called, what to tell the student, and how it changes a right program. */
public final class Fault {
    private final Mistake mistake;
    private final String name;
    private final String advice;
    private final Consumer<SimulatedStudent> change;

    Fault(Mistake mistake, String name, String advice, Consumer<SimulatedStudent> change) {
        this.mistake = mistake;
        this.name = name;
        this.advice = advice;
        this.change = change;
    }

    Fault(Mistake mistake, String advice, Consumer<SimulatedStudent> change) {
        this(mistake, mistake.toString(), advice, change);
    }

    public Mistake mistake() {
        return mistake;
    }

    /** The mistake in a few words. */
    public String name() {
        return name;
    }

    public String advice() {
        return advice;
    }

    public SimulatedStudent applyTo(SimulatedStudent program) {
        change.accept(program);
        return program;
    }
}
