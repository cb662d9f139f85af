package org.lifeform.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeform.Limits;
import org.lifeform.pattern.Bounds;
import org.lifeform.pattern.Pattern;

/** MCell files, zip bundles and images. */
class OtherFilesTest {
    private static final String GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
    private static final String GLIDER_ROWS = "\nbo$2bo$3o!\n";

    @TempDir
    Path folder;

    private static String rle(Pattern pattern) {
        return Texts.write(pattern, Format.RLE).text();
    }

    @Test
    void mcellCentresItsCellsOnItsBoardAndReadsColoursAsAlive() {
        Pattern pattern = Patterns.parse(
                "#MCell 4.00\n#GAME Life\n#RULE 23/36\n#BOARD 10x8\n#WRAP 1\n#D Hello\n#L .A$..C$\n#L 3A\n");
        assertThat(rle(pattern)).endsWith("#C Hello\nx = 3, y = 3, rule = B36/S23:T10,8" + GLIDER_ROWS);
        assertThat(pattern.bounds()).contains(Bounds.of(4, 3, 3, 3));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "#GAME 1-D totalistic;#RULE R2,C0,M1,S2,B2;#L A|game \"1-d totalistic\" is not supported",
                "#GAME Rules table;#RULE 1,0,0,2,2;#L A|#GOLLY",
                "#RULE 23/3;#L .A$?|line 3: expected MCell's cells",
                "#GAME Generations;#L AB|game \"generations\" is not supported",
                "#RULE 23/3;#GAME Margolus;#L A|game \"margolus\" is not supported",
                "#L A;#GAME Wireworld|before the cells",
                "#L A;#MCell 4.00;#L A|a second pattern",
                "#RULE 23/3|cut short"
            })
    void mcellRefusesWhatItWouldMisread(String lines, String reason) {
        assertThatThrownBy(() -> Patterns.parse("#MCell 4.00\n" + lines.replace(';', '\n')))
                .hasMessageContaining(reason);
    }

    /** Takes names, each followed by its text. */
    private Path zip(String... members) throws IOException {
        Path file = folder.resolve("a.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < members.length; i += 2) {
                zip.putNextEntry(new ZipEntry(members[i]));
                zip.write(members[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }

    @Test
    void aBundleOpensItsOnlyPatternOrTheOneNamed() throws IOException {
        assertThat(rle(Patterns.read(zip(
                        "a/g.rle", GLIDER, "run.lua", "g.show()", "notes.txt", "Enjoy", "__MACOSX/._g.rle", GLIDER))))
                .endsWith(GLIDER_ROWS);
        Path two = zip("a/my g.rle", GLIDER, "b.rle", "o!");
        assertThatThrownBy(() -> Patterns.read(two)).hasMessageContainingAll("2 patterns", "a/my g.rle, b.rle");
        assertThat(rle(new PatternLoader(Assertions::fail).open(two + "/a/my g.rle")))
                .endsWith(GLIDER_ROWS);
    }

    @Test
    void aBundleThatIsDamagedOrUnpacksTooFarIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(zip("g.rle", GLIDER));
        Path cut = Files.write(folder.resolve("cut.zip"), Arrays.copyOf(whole, whole.length - 30));
        assertThatThrownBy(() -> Patterns.read(cut)).hasMessageContaining("cut short");
        Path bomb = zip("g.rle", " ".repeat((int) Limits.GZIP_FREE_BYTES + 1));
        assertThatThrownBy(() -> Patterns.read(bomb)).hasMessageContaining("zip size limit");
        Path sheet = zip("[Content_Types].xml", "<Types/>");
        assertThatThrownBy(() -> Patterns.read(sheet)).hasMessageContaining("save it as CSV");
    }

    private Path glider(String format, int type, int dead, int alive) throws IOException {
        BufferedImage image = new BufferedImage(4, 5, type);
        for (int cell = 0; cell < 20; cell++) {
            int value = ".o....o.ooo.........".charAt(cell) == 'o' ? alive : dead;
            if (type == BufferedImage.TYPE_BYTE_GRAY) {
                image.getRaster().setSample(cell % 4, cell / 4, 0, value);
            } else {
                image.setRGB(cell % 4, cell / 4, value);
            }
        }
        Path file = folder.resolve("image");
        assertThat(ImageIO.write(image, format, file.toFile())).isTrue();
        return file;
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "bmp"})
    void aPixelThatIsDarkerThanTheBackgroundIsAlive(String format) throws IOException {
        assertThat(rle(Patterns.read(glider(format, BufferedImage.TYPE_INT_RGB, 0xffffff, 0x2040ff))))
                .endsWith(GLIDER_ROWS);
        Path grey = glider(format, BufferedImage.TYPE_BYTE_GRAY, 255, 254);
        assertThat(rle(Patterns.read(grey))).endsWith(GLIDER_ROWS);
        Files.write(grey, Arrays.copyOf(Files.readAllBytes(grey), 40));
        assertThatThrownBy(() -> Patterns.read(grey)).hasMessageContaining("cut short");
    }

    @Test
    void aBackgroundThatIsNotWhiteIsRefusedUnlessItIsNearlySo() throws IOException {
        assertThat(rle(Patterns.read(glider("png", BufferedImage.TYPE_INT_RGB, 0xfdf6e3, 0))))
                .endsWith(GLIDER_ROWS);
        assertThat(rle(Patterns.read(glider("png", BufferedImage.TYPE_INT_ARGB, 0, 0xffffffff))))
                .endsWith(GLIDER_ROWS);
        Path onGrey = glider("png", BufferedImage.TYPE_INT_RGB, 0xc0c0c0, 0);
        assertThatThrownBy(() -> Patterns.read(onGrey)).hasMessageContaining("background may not be white");
        Path onBlack = glider("png", BufferedImage.TYPE_INT_RGB, 0, 0xffffff);
        assertThatThrownBy(() -> Patterns.read(onBlack)).hasMessageContaining("background may not be white");
        assertThat(new PatternLoader(Assertions::fail)
                        .from(InputFormat.PICTURE)
                        .read(onBlack)
                        .population())
                .isEqualTo(15);
    }

    @Test
    void aBrokenPatternInABundleIsNotPassedOverForAnother() throws IOException {
        Path bundle = zip("a.rle", GLIDER, "b.rle", "x = 1, y = 1\n3?!");
        assertThatThrownBy(() -> Patterns.read(bundle)).hasMessageContaining("b.rle, line 2");
    }

    @Test
    void aTransparentPixelIsDeadAndJpegIsRefused() throws IOException {
        assertThat(rle(Patterns.read(glider("png", BufferedImage.TYPE_INT_ARGB, 0, 0xff000000))))
                .endsWith(GLIDER_ROWS);
        Path photo = glider("jpeg", BufferedImage.TYPE_INT_RGB, 0xffffff, 0);
        assertThatThrownBy(() -> Patterns.read(photo)).hasMessageContaining("JPEG");
    }

    @Test
    void aLowInterlacedGifIsRefused() throws IOException {
        Path file = folder.resolve("low.gif");
        ImageIO.write(new BufferedImage(3, 3, BufferedImage.TYPE_INT_RGB), "gif", file.toFile());
        assertThatThrownBy(() -> Patterns.read(file)).hasMessageContaining("interlaced GIF");
    }
}
