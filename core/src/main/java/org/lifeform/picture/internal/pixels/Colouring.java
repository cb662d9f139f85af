package org.lifeform.picture.internal.pixels;

/** What a live cell's colour tells. */
public enum Colouring {
    TYPE,
    AGE
}
