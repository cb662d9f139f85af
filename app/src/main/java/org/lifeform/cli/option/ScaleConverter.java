package org.lifeform.cli.option;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.picture.Scale;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads pixels per cell: {@code 8}, or a fraction such as {@code 1/4}, {@code 1:4}, {@code 0.25} or {@code 1/2^20}. */
public final class ScaleConverter implements ITypeConverter<Scale> {
    @Override
    public Scale convert(String text) {
        String refusal =
                SafeText.quote(text) + " is not a scale: give whole pixels for a cell, or 1/2, 1/4, 1/8 and so on";
        try {
            if (text.startsWith("1/") || text.startsWith("1:") || text.matches("0?\\.[0-9]{1,40}")) {
                BigInteger cells = text.startsWith("1")
                        ? Numbers.count(text.substring(2))
                        : BigDecimal.ONE.divide(new BigDecimal(text)).toBigIntegerExact();
                if (cells.bitCount() == 1 && cells.bitLength() <= Limits.TREE_LEVELS) {
                    return new Scale(1, cells.bitLength() - 1);
                }
            } else if (Numbers.count(text).signum() > 0) {
                if (Numbers.count(text).compareTo(BigInteger.valueOf(Limits.PICTURE_SIDE)) > 0) {
                    throw new TypeConversionException(
                            "one cell would be past the picture size limit of " + Limits.PICTURE_SIDE + " pixels");
                }
                return new Scale(Numbers.count(text).intValue(), 0);
            }
        } catch (LifeException | ArithmeticException mistake) {
            throw new TypeConversionException(refusal);
        }
        throw new TypeConversionException(refusal);
    }
}
