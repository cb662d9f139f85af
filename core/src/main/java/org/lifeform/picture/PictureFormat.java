package org.lifeform.picture;

/** The kinds of picture file. */
public enum PictureFormat {
    PNG,
    SVG,
    GIF
}
