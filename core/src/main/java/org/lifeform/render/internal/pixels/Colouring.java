package org.lifeform.render.internal.pixels;

/** What a live cell's colour tells. */
public enum Colouring {
    TYPE,
    AGE
}
