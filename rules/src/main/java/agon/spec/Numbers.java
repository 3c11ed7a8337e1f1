package agon.spec;

import java.math.BigDecimal;

/** Numbers as users write them in specs and files, checked against a range. */
public final class Numbers {
    private static final int LONGEST = 64;

    private Numbers() {}

    /** Reads a whole number, which may be written {@code 20000}, {@code 20_000} or {@code 2e4}. */
    public static long whole(String text, long min, long max) {
        BigDecimal number = read(text, BigDecimal.valueOf(min), BigDecimal.valueOf(max), "a whole number");
        try {
            return number.longValueExact();
        } catch (ArithmeticException fraction) {
            throw new BadInput(BadInput.quote(text) + " should be a whole number", fraction);
        }
    }

    /** The same, for a mistake to be reported at {@code place}, such as an option's name. */
    public static long whole(String place, String text, long min, long max) {
        return BadInput.at(place, () -> whole(text, min, max));
    }

    public static int integer(String place, String text, int min, int max) {
        return (int) whole(place, text, min, max);
    }

    public static double decimal(String text, double min, double max) {
        return read(text, BigDecimal.valueOf(min), BigDecimal.valueOf(max), "a number")
                .doubleValue();
    }

    /** A finite number with no exponent and no trailing zeros. */
    public static String plain(double number) {
        return plain(BigDecimal.valueOf(number));
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    private static BigDecimal read(String text, BigDecimal min, BigDecimal max, String kind) {
        String digits = text.strip().replace("_", "");
        if (digits.length() <= LONGEST && digits.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?")) {
            BigDecimal number = new BigDecimal(digits);
            if (number.compareTo(min) >= 0 && number.compareTo(max) <= 0) {
                return number;
            }
        }
        throw new BadInput(BadInput.quote(text) + " should be " + kind + " from " + plain(min) + " to " + plain(max));
    }
}
