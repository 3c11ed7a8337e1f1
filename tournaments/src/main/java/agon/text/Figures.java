package agon.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.NumberFormat;
import java.util.Locale;

/** Numbers as people read them, the same in every locale. */
public final class Figures {
    private Figures() {}

    public static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String whole(double number) {
        return whole(Math.round(number));
    }

    public static String signed(double number) {
        return (Math.round(number) > 0 ? "+" : "") + Math.round(number);
    }

    public static String fixed(double number, int decimals) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", number);
    }

    /** Six significant digits at most, for a number whose scale is not known. */
    public static String significant(double number) {
        NumberFormat format = NumberFormat.getInstance(Locale.ROOT);
        format.setMaximumFractionDigits(Integer.MAX_VALUE);
        return Math.abs(number) >= 1e5 ? whole(number) : format.format(new BigDecimal(number, new MathContext(6)));
    }

    /** Scores need decimals only in a game whose {@code typical} ones are small. */
    public static int decimalsOfPoints(double typical) {
        return Math.abs(typical) >= 100 ? 0 : 2;
    }

    public static String signed(double number, int decimals) {
        return decimals == 0 ? signed(number) : (number > 0 ? "+" : "") + fixed(number, decimals);
    }

    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    public static String millis(double millis) {
        return fixed(millis, millis < 1 ? 3 : 1);
    }
}
