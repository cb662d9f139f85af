/**
 * Writes picture files. Start with {@code Renderer}, which runs the pattern, asks {@code Framing} what to show, and
 * hands the result to {@code Png}, {@code Gif} or {@code Svg}.
 */
package org.lifeform.picture.internal;
