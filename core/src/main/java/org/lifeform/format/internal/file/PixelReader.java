package org.lifeform.format.internal.file;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.AmbiguousFileException;
import org.lifeform.format.InputFormat;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.text.Figures;

/** Reads a PNG, GIF or BMP image with a cell for each pixel. Nearly white and transparent pixels are dead cells. */
public final class PixelReader {
    private static final int FEWEST_INTERLACED_ROWS = 5;

    // A pixel's lightness is the lowest of its red, green and blue. A transparent pixel counts as lighter than white.
    private static final int NEARLY_WHITE = 0xe0;
    private static final int WHITE = 0xff;
    private static final int TRANSPARENT = WHITE + 1;

    private PixelReader() {}

    /** Tells from a file's first bytes whether it is an image. JPEG is included so that it gets a specific error. */
    public static boolean recognises(String signature) {
        return signature.startsWith("\u0089PNG")
                || signature.startsWith("GIF87a")
                || signature.startsWith("GIF89a")
                || (signature.startsWith("BM") && signature.indexOf(0) >= 0)
                || signature.startsWith("\u00ff\u00d8\u00ff");
    }

    public static void read(byte[] file, ParsedFile parsed) {
        if (file[0] == (byte) 0xff) {
            throw new LifeException("it is a JPEG image, whose pixels are not exact: save it as PNG, GIF or BMP");
        }
        BufferedImage image = decode(file);
        int width = image.getWidth();
        int height = image.getHeight();
        IntSummaryStatistics range = IntStream.range(0, width * height)
                .map(pixel -> lightness(image, pixel % width, pixel / width))
                .summaryStatistics();
        // If the image has only pale pixels, any pixel that is darker than the lightest one is a live cell.
        int darkestDead = range.getMin() < NEARLY_WHITE ? NEARLY_WHITE : range.getMax();
        SparseCells.Builder cells = new SparseCells.Builder(1);
        long onEdge = 0;
        long liveOnEdge = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean alive = lightness(image, x, y) < darkestDead;
                if (alive) {
                    cells.set(x, y, 1);
                }
                if (x == 0 || y == 0 || x == width - 1 || y == height - 1) {
                    onEdge++;
                    liveOnEdge += alive ? 1 : 0;
                }
            }
        }
        if (4 * liveOnEdge > 3 * onEdge && range.getMin() < range.getMax() && !parsed.isAskedFor(InputFormat.PICTURE)) {
            throw new AmbiguousFileException(
                    "over three quarters of the pixels on its edge would be live cells, so its background may not be white: draw dark cells on white",
                    InputFormat.PICTURE);
        }
        parsed.cells = cells.build();
        parsed.width = width;
        parsed.height = height;
        parsed.isPicture = true;
    }

    /** Returns how light a pixel looks on a white page. */
    private static int lightness(BufferedImage image, int x, int y) {
        int argb = image.getRGB(x, y);
        int opacity = argb >>> 24;
        // Java brightens a grey pixel when it converts it to RGB, so the stored value is read instead.
        int own = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY
                ? image.getRaster().getSample(x, y, 0)
                        * WHITE
                        / ((1 << image.getSampleModel().getSampleSize(0)) - 1)
                : Math.min(argb >> 16 & WHITE, Math.min(argb >> 8 & WHITE, argb & WHITE));
        return opacity == 0 ? TRANSPARENT : WHITE - (WHITE - own) * opacity / WHITE;
    }

    private static BufferedImage decode(byte[] file) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in, true, true);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > Limits.FRAME_PIXELS) {
                throw new LifeException(
                        "it is past the picture size limit of " + Figures.of(Limits.FRAME_PIXELS) + " pixels");
            }
            if (reader.getHeight(0) < FEWEST_INTERLACED_ROWS && isInterlacedGif(reader)) {
                throw new LifeException("it is an interlaced GIF of under " + FEWEST_INTERLACED_ROWS
                        + " rows, which Java would misread: save it as PNG");
            }
            return reader.read(0);
        } catch (LifeException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException e) {
            throw new LifeException("its image data is damaged or cut short", e);
        }
    }

    private static boolean isInterlacedGif(ImageReader reader) throws IOException {
        return reader.getFormatName().equals("gif")
                && ((IIOMetadataNode) reader.getImageMetadata(0)
                                .getAsTree("javax_imageio_gif_image_1.0")
                                .getFirstChild())
                        .getAttribute("interlaceFlag")
                        .equalsIgnoreCase("true");
    }
}
