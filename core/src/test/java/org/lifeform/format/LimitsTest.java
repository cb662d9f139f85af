package org.lifeform.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lifeform.format.Texts.read;
import static org.lifeform.format.Texts.refusal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.pattern.Pattern;

class LimitsTest {
    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the file would not be sparse")
    void aHugeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.rle");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Limits.FILE_BYTES + 1);
        }
        assertThatThrownBy(() -> Patterns.read(file)).hasMessageContaining("file size limit of 1048576 MB");
    }

    @Test
    void aGzipBombIsRefused() {
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        bomb.writeBytes(ReadingTest.gzip("x = 1, y = 1\n".getBytes(UTF_8)));
        byte[] megabyte = ReadingTest.gzip("b".repeat(1 << 20).getBytes(UTF_8));
        for (int i = 0; i < 70; i++) {
            bomb.writeBytes(megabyte);
        }
        assertThat(refusal(bomb.toByteArray())).contains("gzip size limit of 64 MB");
    }

    @Test
    void gzipMayHaveAnyNumberOfEmptyMembers() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        byte[] empty = ReadingTest.gzip(new byte[0]);
        for (int i = 0; i < 30_000; i++) {
            file.writeBytes(empty);
        }
        file.writeBytes(ReadingTest.gzip("3o!".getBytes(UTF_8)));
        assertThat(read(file.toByteArray()).population()).isEqualTo(3);
    }

    @Test
    void anEndlessPipeIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'b';
            }

            @Override
            public int read(byte[] bytes, int start, int size) {
                Arrays.fill(bytes, start, start + size, (byte) 'b');
                return size;
            }
        };
        assertThatThrownBy(() -> Patterns.read(
                        new SequenceInputStream(new ByteArrayInputStream("x = 1, y = 1\n".getBytes(UTF_8)), endless),
                        "in",
                        warning -> {}))
                .hasMessageContaining("size limit of 256 MB for a pipe");
    }

    @Test
    void onlyLinesOfTextHaveALengthLimit() {
        int length = Limits.LINE_BYTES + 2;
        assertThat(refusal("#C " + "a".repeat(length))).contains("line 1", "line length limit of 1 MB");
        assertThat(read("x = 1, y = 1\n" + "bo".repeat(length / 2) + "!").population())
                .isEqualTo(length / 2);
        assertThat(read("O".repeat(length)).population()).isEqualTo(length);
    }

    @Test
    void commentsAreLimited() {
        assertThat(refusal("#C\n".repeat(Limits.COMMENT_LINES + 1))).contains("comment limit");
        assertThat(refusal("o!\n" + ("a".repeat(1 << 19) + "\n").repeat(17))).contains("comment limit");
    }

    @Test
    void nothingIsAllocatedFromAClaimedSize() {
        assertThat(read("x = 2000000000, y = 2000000000\no!").population()).isOne();
        assertThat(read("1000000 1000000\n5 5").population()).isOne();
        assertThat(refusal("999999999999\n5 5")).contains("count disagrees");
        assertThat(refusal("x = 1, y = 1\n999999999999999o!")).contains("line 2", "memory limit");
        assertThat(refusal("x = 1, y = 1\n" + "9".repeat(30) + "bo!")).contains("distance limit");
        assertThat(refusal("#CXRLE Gen=" + "9".repeat(999) + "\no!")).contains("number limit");
        assertThat(refusal("x = 1, y = 1, rule = Life:T3000000000,1\no!")).contains("board size limit");
        assertThat(refusal(ReadingTest.fullTree(40).replace("[M2]", "[M2]\n#R Life:P1000000,1000000")))
                .contains("memory limit");
    }

    @Test
    void aTreeMayBeAsDeepAsItsLimit() {
        assertThat(read(ReadingTest.fullTree(Limits.TREE_LEVELS)).population().bitLength())
                .isEqualTo(2 * Limits.TREE_LEVELS + 1);
        assertThat(refusal(ReadingTest.fullTree(Limits.TREE_LEVELS + 1))).contains("tree depth limit");
    }

    @ParameterizedTest
    @EnumSource(names = "MACROCELL", mode = EnumSource.Mode.EXCLUDE)
    void aHugeTreeIsRefusedBeforeAnythingIsWritten(Format format) {
        Pattern huge = read(ReadingTest.fullTree(30));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatThrownBy(() -> Patterns.write(huge, out, format, warning -> {}))
                .isInstanceOf(LifeException.class)
                .hasMessageContaining("save it as macrocell");
        assertThat(out.size()).isZero();
    }

    @Test
    void twoDistantCellsMakeNoPicture() {
        assertThatThrownBy(() -> Texts.write(read("o999999999999bo!"), Format.PLAINTEXT))
                .hasMessageContaining("file size limit");
    }

    @Test
    void typesAreLimited() {
        assertThatThrownBy(() -> TypeFiles.parse(IntStream.rangeClosed(0, Limits.TYPES)
                        .mapToObj(i -> "[T" + i + "]\n")
                        .collect(Collectors.joining())))
                .hasMessageContaining("129 cell types, past the limit of 128");
        assertThatThrownBy(() -> TypeFiles.parse("#\n".repeat(Limits.TYPES_FILE_BYTES)))
                .hasMessageContaining("size limit of 1 MB");
        assertThatThrownBy(() -> TypeFiles.parse("a = " + "[".repeat(50_000))).isInstanceOf(LifeException.class);
    }
}
