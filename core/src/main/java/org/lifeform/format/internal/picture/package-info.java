/** Reads and writes pictures, which are patterns drawn as rows of text. Start with {@code PictureReader}. */
package org.lifeform.format.internal.picture;
