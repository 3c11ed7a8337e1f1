package agon.tuning;

import agon.spec.BadInput;
import agon.spec.Durations;
import agon.spec.Numbers;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a tuning may spend on its search and its confirmation together.
 *
 * @param matches with a time, only a bound on the IDs that it takes
 */
public record Allowance(int matches, @Nullable Duration time) {
    private static final int FEWEST_MATCHES = 20;
    public static final int MOST_MATCHES = 100_000_000;

    /** Reads {@code 2000}, {@code 2000 matches} or {@code 25s}. */
    public static Allowance parse(String text) {
        String count = text.replaceFirst("(?i)matches\\s*$", "").strip();
        if (count.isEmpty() || !Character.isLetter(count.charAt(count.length() - 1))) {
            return new Allowance((int) Numbers.whole(count, FEWEST_MATCHES, MOST_MATCHES), null);
        }
        Duration time = Durations.parse(text);
        if (time.toSeconds() == 0) {
            throw new BadInput(BadInput.quote(text) + " is too short: give at least 1s");
        }
        return new Allowance(MOST_MATCHES, time);
    }

    @Override
    public String toString() {
        return time == null ? matches + " matches" : Durations.format(time);
    }
}
