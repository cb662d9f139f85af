package org.lifeform.viewer.edit;

/** How pasted cells combine with the cells that are already there. */
public enum PasteMode {
    /** The pasted cells are added to those that are there. */
    OR,
    /** As {@link #OR}, but a pasted cell that lands on a cell in the same state erases it. */
    XOR,
    /** The whole pasted rectangle, with its empty cells, replaces what is there. */
    COPY
}
