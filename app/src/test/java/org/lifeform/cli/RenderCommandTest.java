package org.lifeform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifeform.format.Patterns;
import org.lifeform.picture.Picture;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class RenderCommandTest {
    private static final Map<Integer, Character> LIGHT =
            Map.of(0xffffff, '.', 0x0072b2, 'O', 0xe69f00, 'A', 0x1d2129, 'M');

    @TempDir
    Path folder;

    private Cli.Result attempt(String arguments, Path output) {
        return Cli.run("render", arguments.split(" "), "-o", output);
    }

    private Path render(String arguments, String name) {
        assertThat(attempt(arguments, folder.resolve(name))).isEqualTo(new Cli.Result(0, "", ""));
        return folder.resolve(name);
    }

    private BufferedImage png(String arguments) throws IOException {
        return ImageIO.read(render(arguments, "picture.png").toFile());
    }

    private static String rows(BufferedImage image) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < image.getHeight(); y++) {
            text.append(y == 0 ? "" : "/");
            for (int x = 0; x < image.getWidth(); x++) {
                text.append(LIGHT.getOrDefault(image.getRGB(x, y) & 0xffffff, '?'));
            }
        }
        return text.toString();
    }

    private static Document parse(Path svg) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
    }

    private static List<Element> elements(Document document, String name) {
        NodeList found = document.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    @Test
    void drawsGenerationNWhereverItHasGone() throws IOException {
        String glider = "......./......./...O.../....O../..OOO../......./.......";
        assertThat(rows(png("glider --scale 1"))).isEqualTo(glider);
        assertThat(rows(png("glider --scale 1 -g 2^100"))).isEqualTo(glider);
        assertThat(rows(png("traffic -g 1 --scale 2 --view 2,0,1x2"))).isEqualTo("../../OO/OO");
    }

    @Test
    void showsTypesAndTheirTerritories() throws IOException {
        // By hand: beside the middle of the row are 3 neighbours, and beside its ends 2.
        assertThat(rows(png("traffic --cell Morphing -g 1 --scale 1 --view 1,1,3x3")))
                .isEqualTo("OAO/.../OAO");
        BufferedImage later = png("traffic --cell Morphing -g 3 --scale 1 --view -2,-2,9x9");
        assertThat(rows(later)).contains("?");
    }

    @Test
    void coloursByAgeAfterAJump() throws IOException {
        BufferedImage image = png("traffic -g 1e9 --colour age --theme dark --scale 1 --view 0,2,3x1");
        assertThat(image.getRGB(0, 0, 3, 1, null, 0, 3)).containsExactly(0xff14171c, 0xfffdf17a, 0xff5468e8);
    }

    @Test
    void shadesByDensityWhenZoomedOut() throws IOException {
        List<Integer> reds = new ArrayList<>();
        for (String density : List.of("0", "0.02", "0.2", "0.6")) {
            reds.add(png("--random " + density + " --seed 1 --size 64x64 --scale 1/32")
                                    .getRGB(2, 2)
                            >> 16
                    & 0xff);
        }
        assertThat(reds).doesNotHaveDuplicates().isSortedAccordingTo((a, b) -> b - a);
    }

    @Test
    void aWrappedEdgeIsDashedAndADeadOneSolid() throws IOException {
        for (String edges : List.of("dead", "wrap")) {
            BufferedImage image = png("block --size 9x9 --edges " + edges);
            int[] top = image.getRGB(0, 0, image.getWidth(), 1, null, 0, image.getWidth());
            assertThat(IntStream.of(top).distinct()).hasSize(edges.equals("dead") ? 1 : 2);
        }
    }

    @Test
    void anAnimationLoopsAndEndsOnGenerationN() throws IOException {
        Path gif = render("traffic -g 5 --step 2 --scale 1", "run.GIF");
        List<String> frames = frames(gif).stream()
                .map(frame -> rows(frame.getSubimage(2, 2, 3, 3)))
                .toList();
        assertThat(frames).containsExactly(".../OOO/...", ".../OOO/...", ".../OOO/...", ".O./.O./.O.");
        assertThat(Files.readString(gif, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
    }

    @Test
    void anSvgHoldsTheCellsAsRuns() throws Exception {
        List<Element> paths = elements(parse(render("traffic --scale 10 --no-grid", "cells.svg")), "path");
        assertThat(paths)
                .singleElement()
                .extracting(path -> path.getAttribute("d"))
                .isEqualTo("M20 20H50V30H20z");
    }

    @Test
    void aUsersTextInAnSvgStaysText() throws Exception {
        String name = "</title><script>alert('&')</script>]]>";
        Path file = Files.writeString(folder.resolve("odd.rle"), "#N " + name + "\n#O é\1\uffff\nx = 3, y = 1\n3o!");
        for (String option : List.of("--grid", "--plot")) {
            Path svg = folder.resolve("odd.svg");
            assertThat(Cli.run("render", file, option, "-o", svg).status()).isZero();
            assertThat(elements(parse(svg), "script")).isEmpty();
            assertThat(elements(parse(svg), "title").get(0).getTextContent()).isEqualTo(name);
        }
    }

    @Test
    void aPlotHasALineAndANameForEachType() throws Exception {
        Document plot = parse(render("acorn --cell Morphing -g 40 --plot", "plot.svg"));
        assertThat(elements(plot, "text"))
                .extracting(Element::getTextContent)
                .contains("Morphing", "Conway", "Amoeba", "40");
        assertThat(elements(plot, "path").stream()
                        .filter(path -> path.getAttribute("d").split(" ").length > 2 * 41))
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glider --scale 5000                 | old.png | 1 | picture size limit",
                "glider --view 0,0,1e9x1e9 --scale 1 | old.svg | 1 | picture size limit",
                "glider -g 2^40                      | old.gif | 1 | larger --step",
                "glider --scale 1e30                 | old.png | 2 | picture size limit",
                "glider --scale 1/3                  | old.png | 2 | 1/2, 1/4",
                "glider -g 4 --step 1                | old.png | 2 | --step is for a GIF, a web page or a --plot",
                "glider --fps 3                      | old.svg | 2 | --fps is for a GIF",
                "glider --plot --scale 4             | old.png | 2 | not for a --plot",
                "glider --plot --no-grid             | old.png | 2 | not for a --plot",
                "glider --plot --view 0,0,9x9        | old.png | 2 | not for a --plot",
                "glider --plot --colour age          | old.png | 2 | not for a --plot",
                "glider --view 0,0,900x900 --grid    | old.png | 1 | a grid needs cells of at least 2 pixels",
                "glider --rule WireWorld --theme light | old.png | 2 | colours of its own",
                "glider --view 0,0,9x9               | old.html | 2 | are for a picture",
                "glider --plot                       | old.HTM | 2 | .png or .svg",
                "glider                              | old.html | 1 | leaves out the web page",
                "glider --step 0                     | old.gif | 2 | at least 1",
                "glider --plot                       | old.gif | 2 | .png or .svg",
                "glider                              | old.jpg | 2 | .png, .svg or .gif"
            })
    void aRefusalLeavesTheOldFile(String arguments, String name, int status, String message) throws IOException {
        Path old = Files.writeString(folder.resolve(name), "precious");
        Cli.Result result = attempt(arguments, old);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(message);
        assertThat(old).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void aPictureInMemoryIsWhatTheFileHolds() throws IOException {
        Picture picture = Picture.of(Patterns.bundled("acorn")).generations(30).cellSize(1);

        assertThat(rows(picture.image())).contains("O").isEqualTo(rows(png("acorn -g 30 --scale 1")));
        assertThat(render("acorn -g 30 --scale 1", "acorn.svg")).hasContent(picture.svg());
    }

    @Test
    void anUnwritableOutputIsFoundBeforeTheRun() {
        Cli.Result result =
                attempt("--random 0.5 --seed 1 --size 999x999 -g 1e18", folder.resolve("absent/picture.png"));
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("picture.png");
    }

    /** Each frame as it is seen, over those before it. */
    private static List<BufferedImage> frames(Path gif) throws IOException {
        List<BufferedImage> frames = new ArrayList<>();
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
            reader.setInput(in);
            for (int frame = 0; frame < reader.getNumImages(true); frame++) {
                BufferedImage seen =
                        new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
                seen.getGraphics().drawImage(frame == 0 ? null : frames.get(frame - 1), 0, 0, null);
                seen.getGraphics().drawImage(reader.read(frame), 0, 0, null);
                frames.add(seen);
            }
        }
        return frames;
    }

    @ParameterizedTest
    @CsvSource({"block, 1", "pulsar, 3", "lwss, 4", "gosper-gun, 30", "acorn --scale 1, 101"})
    void aGifLoopsOnItsPeriod(String pattern, int frames) throws IOException {
        Path gif = render(pattern, "loop.gif");
        assertThat(frames(gif)).hasSize(frames);
        assertThat(Files.size(gif)).isLessThan(200_000);
    }

    @Test
    void aGifGlidesAlongWithASpaceship() throws IOException {
        // The view goes a quarter of a cell a frame; the glider's top row drops by a whole one in its first step.
        List<BufferedImage> frames = frames(render("glider --scale 4", "glider.gif"));
        assertThat(frames)
                .extracting(frame -> rows(frame).indexOf('O') / (frame.getWidth() + 1))
                .containsExactly(8, 11, 10, 9);
    }

    @Test
    void escapedGlidersAreLeftOutOfTheFrame() throws IOException {
        // The published size of the acorn's ash, without its 13 gliders.
        BufferedImage ash = png("acorn -g 5206 --scale 1");
        assertThat(List.of(ash.getWidth() - 4, ash.getHeight() - 4)).containsExactlyInAnyOrder(215, 168);
    }
}
