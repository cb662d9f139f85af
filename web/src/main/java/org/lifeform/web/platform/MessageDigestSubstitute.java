package org.lifeform.web.platform;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Computes SHA-256 (FIPS 180-4), which is used to generate soups. The browser's own SHA-256 is not used, because it is
 * asynchronous and exists only on secure sites.
 */
public final class MessageDigestSubstitute {
    private static final int BLOCK_BYTES = 64;
    private static final int ROUNDS = 64;
    private static final int[] PRIMES = IntStream.rangeClosed(2, 311)
            .filter(number -> IntStream.range(2, number).noneMatch(divisor -> number % divisor == 0))
            .toArray();
    private static final int[] ROUND_CONSTANTS = fractions(ROUNDS, 1.0 / 3);
    private static final int[] FIRST_HASH = fractions(8, 1.0 / 2);

    private MessageDigestSubstitute() {}

    public static MessageDigestSubstitute getInstance(String algorithm) {
        if (!algorithm.equals("SHA-256")) {
            throw new IllegalArgumentException("the page has no " + algorithm);
        }
        return new MessageDigestSubstitute();
    }

    /** Raises each of the first {@code count} primes to a power, and returns 32 bits of each fractional part. */
    private static int[] fractions(int count, double power) {
        return Arrays.stream(PRIMES, 0, count)
                .map(prime -> (int) (long) (Math.pow(prime, power) * 0x1p32))
                .toArray();
    }

    public byte[] digest(byte[] message) {
        ByteBuffer padded =
                ByteBuffer.allocate((message.length + Long.BYTES) / BLOCK_BYTES * BLOCK_BYTES + BLOCK_BYTES);
        padded.put(message).put((byte) 0x80).putLong(padded.capacity() - Long.BYTES, 8L * message.length);
        int[] hash = FIRST_HASH.clone();
        for (int start = 0; start < padded.capacity(); start += BLOCK_BYTES) {
            compress(hash, schedule(padded, start));
        }
        ByteBuffer result = ByteBuffer.allocate(hash.length * Integer.BYTES);
        Arrays.stream(hash).forEach(result::putInt);
        return result.array();
    }

    private static int[] schedule(ByteBuffer padded, int start) {
        int[] words = new int[ROUNDS];
        for (int t = 0; t < ROUNDS; t++) {
            words[t] = t < 16
                    ? padded.getInt(start + t * Integer.BYTES)
                    : (rotations(words[t - 2], 17, 19) ^ words[t - 2] >>> 10)
                            + words[t - 7]
                            + (rotations(words[t - 15], 7, 18) ^ words[t - 15] >>> 3)
                            + words[t - 16];
        }
        return words;
    }

    /** Mixes one block of the message into the hash. The array {@code work} holds the standard's variables a to h. */
    private static void compress(int[] hash, int[] words) {
        int[] work = hash.clone();
        for (int t = 0; t < ROUNDS; t++) {
            int a = work[0];
            int e = work[4];
            int choice = e & work[5] ^ ~e & work[6];
            int majority = a & work[1] ^ a & work[2] ^ work[1] & work[2];
            int sum = work[7] + rotations(e, 6, 11, 25) + choice + ROUND_CONSTANTS[t] + words[t];
            System.arraycopy(work, 0, work, 1, 7);
            work[4] += sum;
            work[0] = sum + rotations(a, 2, 13, 22) + majority;
        }
        Arrays.setAll(hash, i -> hash[i] + work[i]);
    }

    /** Returns the XOR of a word's rotations to the right. */
    private static int rotations(int word, int... distances) {
        return Arrays.stream(distances).reduce(0, (sum, distance) -> sum ^ Integer.rotateRight(word, distance));
    }
}
