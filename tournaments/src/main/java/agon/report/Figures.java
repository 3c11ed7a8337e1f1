package agon.report;

import java.util.Locale;

/** Numbers as people read them, the same in every locale. */
final class Figures {
    private Figures() {}

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String whole(double number) {
        return whole(Math.round(number));
    }

    static String signed(double number) {
        return (Math.round(number) > 0 ? "+" : "") + Math.round(number);
    }

    static String fixed(double number, int decimals) {
        return String.format(Locale.ROOT, "%,." + decimals + "f", number);
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    static String millis(double millis) {
        return fixed(millis, millis < 1 ? 3 : 1);
    }
}
