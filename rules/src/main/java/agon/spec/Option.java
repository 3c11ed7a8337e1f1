package agon.spec;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One key that a spec may have.
 *
 * @param fallback the default, as a user would write it, or null if the option is then simply absent
 * @param reader throws {@link BadInput} for a value that it doesn't accept
 * @param writer gives the one spelling of a value that output shows
 */
public record Option<T>(
        String key,
        String help,
        @Nullable String fallback,
        BiFunction<String, Origin, T> reader,
        Function<T, String> writer) {

    public static <T> Option<T> of(String key, String help, Function<String, T> reader, Function<T, String> writer) {
        return new Option<>(key, help, null, (text, origin) -> reader.apply(text), writer);
    }

    public static Option<Integer> integer(String key, String help, int min, int max) {
        return of(key, help, text -> (int) Numbers.whole(text, min, max), String::valueOf);
    }

    public static Option<Long> count(String key, String help, long min, long max) {
        return of(key, help, text -> Numbers.whole(text, min, max), String::valueOf);
    }

    public static Option<Double> decimal(String key, String help, double min, double max) {
        return of(key, help, text -> Numbers.decimal(text, min, max), Numbers::plain);
    }

    public static Option<Boolean> flag(String key, String help) {
        return of(key, help, Option::readFlag, String::valueOf);
    }

    /** One of an enum's constants, written in lower case. */
    public static <E extends Enum<E>> Option<E> choice(String key, String help, Class<E> type) {
        return of(key, help, text -> Names.constant("value", text, type), Names::of);
    }

    public static Option<Path> path(String key, String help) {
        return new Option<>(key, help, null, (text, origin) -> origin.resolve(text), Path::toString);
    }

    /** This option with a default. */
    public Option<T> orElse(String value) {
        return new Option<>(key, help, value, reader, writer);
    }

    private static boolean readFlag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw new BadInput(BadInput.quote(text) + " should be true or false");
        };
    }
}
