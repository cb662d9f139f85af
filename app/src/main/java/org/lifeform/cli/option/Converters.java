package org.lifeform.cli.option;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.lifeform.LifeException;
import org.lifeform.Limits;
import org.lifeform.format.Format;
import org.lifeform.format.InputFormat;
import org.lifeform.pattern.Bounds;
import org.lifeform.picture.Scale;
import org.lifeform.text.Numbers;
import org.lifeform.text.SafeText;
import org.lifeform.text.Suggestions;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Turns the text of an option into its value. The type of the option's field decides how the text is read. */
public final class Converters {
    private Converters() {}

    /** Makes a command's options accept counts such as 1e9, rectangles, scales, and the names of enum constants. */
    public static CommandLine register(CommandLine command) {
        for (OptionSpec option : command.getCommandSpec().options()) {
            if (option.type().isEnum()) {
                registerChoices(command, option.type());
            }
        }
        register(command, Format.class, Format::named);
        register(command, InputFormat.class, InputFormat::named);
        register(command, BigInteger.class, Numbers::count);
        register(command, Bounds.class, Converters::view);
        register(command, Scale.class, Converters::scale);
        return command;
    }

    private static <T> void register(CommandLine command, Class<T> type, Function<String, T> reader) {
        command.registerConverter(type, text -> {
            try {
                return reader.apply(text);
            } catch (LifeException mistake) {
                throw new TypeConversionException(mistake.getMessage());
            }
        });
    }

    /** Makes an enum option accept its names in upper or lower case, and suggest a name after a misspelling. */
    private static <T> void registerChoices(CommandLine command, Class<T> type) {
        register(command, type, typed -> {
            List<String> names = new ArrayList<>();
            for (T choice : type.getEnumConstants()) {
                if (choice.toString().equalsIgnoreCase(typed)) {
                    return choice;
                }
                names.add(choice.toString().toLowerCase(Locale.ROOT));
            }
            throw new LifeException(SafeText.quote(typed) + " is not one of " + String.join(", ", names) + "."
                    + Suggestions.didYouMean(typed, names));
        });
    }

    /** Reads a rectangle written as X,Y,WxH. */
    private static Bounds view(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 3) {
            throw new LifeException(SafeText.quote(text) + " is not a view: write X,Y,WxH, like -10,-5,60x20");
        }
        Numbers.Size size = Numbers.size(parts[2]);
        return new Bounds(
                coordinate(parts[0].strip()),
                coordinate(parts[1].strip()),
                BigInteger.valueOf(size.width()),
                BigInteger.valueOf(size.height()));
    }

    private static BigInteger coordinate(String text) {
        return text.startsWith("-") ? Numbers.count(text.substring(1)).negate() : Numbers.count(text);
    }

    /** Reads pixels per cell: {@code 8}, or a fraction such as {@code 1/4}, {@code 1:4}, {@code 0.25} or {@code 1/2^20}. */
    private static Scale scale(String text) {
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
