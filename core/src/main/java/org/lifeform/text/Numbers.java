package org.lifeform.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifeform.LifeException;
import org.lifeform.Limits;

/** Reads numbers as people type them on a command line. */
public final class Numbers {
    private static final String PLAIN = "\\d+|[1-9]\\d{0,2}(?:[,_]\\d{3})++";
    private static final String SCIENTIFIC = "\\d+(?:\\.\\d+)?[eE]\\+?(\\d+)";
    private static final String POWER = "(\\d+)(?:\\^|\\*\\*)(\\d+)";
    private static final String SIZE = "([^xX×]+)[xX×]([^xX×]+)";
    private static final String MEMORY = "(\\d+(?:\\.\\d+)?) ?(?:([kmgt])(?:i?b)?|b)";
    private static final int LONGEST = 2 * Limits.NUMBER_BITS;

    private Numbers() {}

    /** A width and a height. */
    public record Size(long width, long height) {}

    /** Reads a whole number from 0 up: {@code 1000}, {@code 1,000}, {@code 1e9}, {@code 2^40} or {@code 2**40}. */
    public static BigInteger count(String typed) {
        if (typed.length() > LONGEST) {
            throw tooLarge(typed);
        }
        BigInteger value = evaluate(typed.strip());
        if (value.bitLength() > Limits.NUMBER_BITS) {
            throw tooLarge(typed);
        }
        return value;
    }

    private static BigInteger evaluate(String text) {
        if (text.matches(PLAIN)) {
            return new BigInteger(text.replace(",", "").replace("_", ""));
        }
        Matcher power = Pattern.compile(POWER).matcher(text);
        if (power.matches()) {
            BigInteger base = new BigInteger(power.group(1));
            int exponent = checkedExponent(power.group(2), text);
            if ((long) (base.bitLength() - 1) * exponent > Limits.NUMBER_BITS) {
                throw tooLarge(text);
            }
            return base.pow(exponent);
        }
        Matcher scientific = Pattern.compile(SCIENTIFIC).matcher(text);
        if (scientific.matches()) {
            checkedExponent(scientific.group(1), text);
            BigDecimal value = new BigDecimal(text).stripTrailingZeros();
            if (value.scale() <= 0) {
                return value.toBigInteger();
            }
        }
        throw new LifeException(
                SafeText.quote(text) + " is not a whole number from 0 up: write it like 1000, 1e9 or 2**40");
    }

    private static int checkedExponent(String digits, String text) {
        BigInteger exponent = new BigInteger(digits);
        if (exponent.compareTo(BigInteger.valueOf(Limits.NUMBER_BITS)) > 0) {
            throw tooLarge(text);
        }
        return exponent.intValue();
    }

    private static LifeException tooLarge(String text) {
        return new LifeException(
                SafeText.quote(text) + " is past the number limit: it must be below 2^" + Limits.NUMBER_BITS);
    }

    /** Reads {@code WIDTHxHEIGHT}, both at least 1. */
    public static Size size(String typed) {
        Matcher size = Pattern.compile(SIZE).matcher(typed);
        if (!size.matches()) {
            throw new LifeException(SafeText.quote(typed) + " is not a size: write WIDTHxHEIGHT, like 80x40");
        }
        BigInteger width = count(size.group(1));
        BigInteger height = count(size.group(2));
        if (width.signum() == 0 || height.signum() == 0) {
            throw new LifeException(SafeText.quote(typed) + " has no cells: width and height must be at least 1");
        }
        if (width.max(height).bitLength() >= Long.SIZE) {
            throw new LifeException(
                    SafeText.quote(typed) + " is past the board size limit of " + Limits.BOARD_SIDE + " cells a side");
        }
        return new Size(width.longValue(), height.longValue());
    }

    /** Reads an amount of memory with its unit, such as {@code 160m}, {@code 2G} or {@code 1.5 GB}, as bytes. */
    public static long memory(String typed) {
        Matcher memory = Pattern.compile(MEMORY).matcher(typed.strip().toLowerCase(Locale.ROOT));
        if (typed.length() > LONGEST || !memory.matches()) {
            throw new LifeException(
                    SafeText.quote(typed) + " is not an amount of memory: give a number and a unit, like 500m or 2g");
        }
        String unit = memory.group(2);
        int shift = unit == null ? 0 : 10 * (1 + "kmgt".indexOf(unit));
        BigInteger bytes = new BigDecimal(memory.group(1))
                .multiply(BigDecimal.valueOf(1L << shift))
                .toBigInteger();
        if (bytes.signum() == 0 || bytes.bitLength() > 60) {
            throw new LifeException(SafeText.quote(typed) + " is not an amount of memory that a run could use");
        }
        return bytes.longValue();
    }
}
