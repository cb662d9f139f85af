package org.lifeform.render.internal.picture;

/** The kinds of picture file. */
public enum PictureFormat {
    PNG,
    SVG,
    GIF
}
