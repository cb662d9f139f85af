package org.lifeform.picture;

/** What the colour of a live cell shows. */
public enum Colouring {
    /** The colour shows the cell's type, or its state under a rule that has no types. */
    TYPE,
    /** The colour shows for how many generations in a row the cell has been alive. */
    AGE
}
