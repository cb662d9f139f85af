package org.lifeform.cli.option;

import java.math.BigInteger;
import org.lifeform.LifeException;
import org.lifeform.pattern.Bounds;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a rectangle written as X,Y,WxH. */
public final class ViewConverter implements ITypeConverter<Bounds> {
    @Override
    public Bounds convert(String text) {
        String[] parts = text.split(",", -1);
        try {
            if (parts.length != 3) {
                throw new LifeException(SafeText.quote(text) + " is not a view: write X,Y,WxH, like -10,-5,60x20");
            }
            Numbers.Size size = Numbers.size(parts[2]);
            return new Bounds(
                    coordinate(parts[0].strip()),
                    coordinate(parts[1].strip()),
                    BigInteger.valueOf(size.width()),
                    BigInteger.valueOf(size.height()));
        } catch (LifeException mistake) {
            throw new TypeConversionException(mistake.getMessage());
        }
    }

    private static BigInteger coordinate(String text) {
        return text.startsWith("-") ? Numbers.count(text.substring(1)).negate() : Numbers.count(text);
    }
}
