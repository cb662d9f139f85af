package org.lifeform.picture;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifeform.pattern.Bounds;

/**
 * How a picture looks. What is null is chosen to suit the pattern.
 *
 * @param view the cells to show
 * @param step the generations from one frame, or one point of a plot, to the next
 */
public record PictureOptions(
        Theme theme,
        Colouring colouring,
        @Nullable Scale scale,
        @Nullable Boolean grid,
        @Nullable Bounds view,
        @Nullable BigInteger step,
        int framesPerSecond) {}
