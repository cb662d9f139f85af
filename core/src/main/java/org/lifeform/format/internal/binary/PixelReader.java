package org.lifeform.format.internal.binary;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.internal.ParsedFile;
import org.lifeform.pattern.internal.SparseCells;
import org.lifeform.text.Figures;

/** Reads a PNG, GIF or BMP image as Golly does: each pixel is a cell, alive unless it is pure white or transparent. */
public final class PixelReader {
    private static final int FEWEST_INTERLACED_ROWS = 5;

    private PixelReader() {}

    /** Tells by a file's first bytes. JPEG counts, to be refused by name. */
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
        // Java brightens greys on their way to RGB, which would make the lightest of them white.
        boolean isGrey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        int white = (1 << image.getSampleModel().getSampleSize(0)) - 1;
        SparseCells.Builder cells = new SparseCells.Builder(1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int pixel = image.getRGB(x, y);
                if (pixel >>> 24 != 0
                        && (isGrey ? image.getRaster().getSample(x, y, 0) != white : (~pixel & 0xffffff) != 0)) {
                    cells.set(x, y, 1);
                }
            }
        }
        parsed.cells = cells.build();
        parsed.width = image.getWidth();
        parsed.height = image.getHeight();
        parsed.isPicture = true;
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
