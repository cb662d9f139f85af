package org.lifeform.picture;

/** What a live cell's colour tells. */
public enum Colouring {
    TYPE,
    AGE
}
