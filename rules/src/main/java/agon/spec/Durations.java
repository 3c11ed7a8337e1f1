package agon.spec;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as users write them: {@code 20ms}, {@code 1.5s}, {@code 10m}. */
public final class Durations {
    private static final Duration LONGEST = Duration.ofDays(365);
    private static final Pattern FORM = Pattern.compile("(\\d{1,18}(?:\\.\\d{0,18})?|\\.\\d{1,18})\\s*(\\p{L}*)");

    private record Unit(long nanos, String symbol, List<String> aliases) {}

    private static final List<Unit> UNITS = List.of(
            new Unit(86_400_000_000_000L, "d", List.of("day", "days")),
            new Unit(3_600_000_000_000L, "h", List.of("hour", "hours")),
            new Unit(60_000_000_000L, "m", List.of("min", "mins", "minute", "minutes")),
            new Unit(1_000_000_000L, "s", List.of("sec", "secs", "second", "seconds")),
            new Unit(1_000_000L, "ms", List.of("msec", "millisecond", "milliseconds")),
            new Unit(1_000L, "us", List.of("µs", "μs")),
            new Unit(1L, "ns", List.of()));

    private Durations() {}

    public static Duration parse(String text) {
        Matcher form = FORM.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!form.matches()) {
            throw notADuration(text);
        }
        BigDecimal amount = new BigDecimal(form.group(1));
        String symbol = form.group(2);
        if (symbol.isEmpty() && amount.signum() == 0) {
            return Duration.ZERO;
        }
        Unit unit = UNITS.stream()
                .filter(known ->
                        known.symbol().equals(symbol) || known.aliases().contains(symbol))
                .findFirst()
                .orElseThrow(() -> notADuration(text));
        BigDecimal nanos = amount.multiply(BigDecimal.valueOf(unit.nanos()));
        if (nanos.compareTo(BigDecimal.valueOf(LONGEST.toNanos())) > 0) {
            throw new BadInput(BadInput.quote(text) + " is longer than the limit of " + format(LONGEST));
        }
        return Duration.ofNanos(nanos.longValue());
    }

    /** The exact length in the largest unit that needs no fraction, so that {@link #parse} gives it back. */
    public static String format(Duration duration) {
        long nanos = duration.toNanos();
        Unit unit = UNITS.stream()
                .filter(known -> nanos % known.nanos() == 0)
                .findFirst()
                .orElseThrow();
        return nanos == 0 ? "0" : nanos / unit.nanos() + unit.symbol();
    }

    private static BadInput notADuration(String text) {
        return new BadInput(BadInput.quote(text) + " should be a time with its unit, such as 20ms, 1.5s or 10m");
    }
}
