package org.lifeform.picture;

/** What the colour of a live cell shows. */
public enum Colouring {
    /** Its cell type, or its state under a rule that has no types. */
    TYPE,
    /** For how many generations it has been alive. */
    AGE
}
