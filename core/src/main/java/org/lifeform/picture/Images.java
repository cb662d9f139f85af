package org.lifeform.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import org.lifeform.picture.paint.BoardPainter;
import org.lifeform.picture.paint.View;

/** Connects {@link BoardPainter}, which fills an array of pixels, to the images of AWT. */
public final class Images {
    private Images() {}

    /** Returns a black image of the same size as a view. */
    public static BufferedImage blank(View view) {
        return new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
    }

    /** Returns the array in which an image made by {@link #blank} keeps its pixels. Writing to it changes the image. */
    public static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
