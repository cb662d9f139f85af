package org.lifeform.picture.internal;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.lifeform.picture.Images;

/** A looping animation, written as it is made. A frame holds only the pixels that have changed. */
public final class Gif {
    /** This colour index is transparent, and is used for a pixel that is the same as in the frame before. */
    private static final int UNCHANGED = 0;

    private static final String METADATA = "javax_imageio_gif_image_1.0";
    private static final int MOST_COLOURS = 256;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;

    private final int hundredths;
    private int[] previous = {};

    public Gif(OutputStream out, int framesPerSecond) throws IOException {
        this.stream = new MemoryCacheImageOutputStream(out);

        this.hundredths = Math.round(100f / framesPerSecond);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    /** Adds a frame. The image is kept to compare the next one with, so it must not change again. */
    public void add(BufferedImage frame) throws IOException {
        int[] pixels = Images.pixels(frame);
        byte[] indices = new byte[pixels.length];
        IndexColorModel colours = index(pixels, indices);
        BufferedImage image = new BufferedImage(
                frame.getWidth(),
                frame.getHeight(),
                colours.getPixelSize() < Byte.SIZE ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_INDEXED,
                colours);
        image.getRaster().setDataElements(0, 0, frame.getWidth(), frame.getHeight(), indices);
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
        metadata.mergeTree(METADATA, timing());
        writer.writeToSequence(new IIOImage(image, null, metadata), settings);
        stream.flush();
        previous = pixels;
    }

    /** Fills in each changed pixel's index in a colour table, and returns the table. After 255 colours, a new one gets the nearest. */
    private IndexColorModel index(int[] pixels, byte[] indices) {
        Map<Integer, Integer> known = new HashMap<>();
        int[] table = new int[MOST_COLOURS];
        for (int i = 0; i < pixels.length; i++) {
            if (previous.length > 0 && previous[i] == pixels[i]) {
                continue;
            }
            if (i > 0 && pixels[i] == pixels[i - 1] && indices[i - 1] != UNCHANGED) {
                indices[i] = indices[i - 1];
                continue;
            }
            Integer index = known.get(pixels[i]);
            if (index == null) {
                index = known.size() + 1;
                if (index < MOST_COLOURS) {
                    table[index] = pixels[i];
                } else {
                    index = nearest(table, pixels[i]);
                }
                known.put(pixels[i], index);
            }
            indices[i] = index.byteValue();
        }
        int bits = known.size() < 4 ? 2 : known.size() < 16 ? 4 : Byte.SIZE;
        return new IndexColorModel(bits, 1 << bits, table, 0, false, UNCHANGED, DataBufferByte.TYPE_BYTE);
    }

    private static int nearest(int[] table, int colour) {
        int best = UNCHANGED + 1;
        for (int i = 1; i < table.length; i++) {
            best = distance(table[i], colour) < distance(table[best], colour) ? i : best;
        }
        return best;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            sum += Math.abs((one >> shift & 0xff) - (other >> shift & 0xff));
        }
        return sum;
    }

    private IIOMetadataNode timing() {
        IIOMetadataNode control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", previous.length == 0 ? "FALSE" : "TRUE");
        control.setAttribute("transparentColorIndex", Integer.toString(UNCHANGED));
        control.setAttribute("delayTime", Integer.toString(hundredths));
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(control);
        if (previous.length == 0) {
            IIOMetadataNode forever = new IIOMetadataNode("ApplicationExtension");
            forever.setAttribute("applicationID", "NETSCAPE");
            forever.setAttribute("authenticationCode", "2.0");
            forever.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(forever);
        }
        return root;
    }

    public void finish() throws IOException {
        writer.endWriteSequence();
        writer.dispose();
        stream.close();
    }
}
