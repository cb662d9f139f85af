package org.lifeform.picture.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;

class GifTest {
    /** The JDK's reader is the judge. The sizes end the data at every width of code, and fill the table several times. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 15, 16, 100, 255})
    void noiseComesBackPixelForPixel(int colours) throws IOException {
        Random random = new Random(colours);
        for (int width = 1; width < 30_000; width += 1 + width / 8) {
            int[] pixels = random.ints(width, 0, colours)
                    .map(colour -> 0xff000000 | colour * 0x010305)
                    .toArray();
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            Gif gif = new Gif(file, new View(BigInteger.ZERO, BigInteger.ZERO, width, 1, new Scale(1, 0)), 10);
            gif.add(pixels);
            gif.finish();

            BufferedImage image = ImageIO.read(new ByteArrayInputStream(file.toByteArray()));
            assertThat(Arrays.equals(image.getRGB(0, 0, width, 1, null, 0, width), pixels))
                    .as("width %d", width)
                    .isTrue();
        }
    }
}
