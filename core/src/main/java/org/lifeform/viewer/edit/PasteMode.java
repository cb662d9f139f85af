package org.lifeform.viewer.edit;

/** What pasted cells do to those under them. */
public enum PasteMode {
    /** They are added. */
    OR,
    /** Where the same cell is there already, both go. */
    XOR,
    /** Their whole rectangle replaces what is there. */
    COPY
}
