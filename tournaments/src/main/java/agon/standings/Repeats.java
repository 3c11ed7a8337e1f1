package agon.standings;

import agon.definition.Definition;
import agon.game.Hashes;
import agon.result.Result;
import java.util.stream.LongStream;

/** Recognises a match that is an earlier one over again, and so is no new evidence. */
final class Repeats {
    private Repeats() {}

    /** Equal for matches with the same players in the same seats, the same opening and the same moves. */
    static long key(Result result) {
        long key = result.opening() == Result.UNRELATED
                ? result.match()
                : (long) result.opening() << Integer.SIZE | Integer.toUnsignedLong(result.line());
        for (Result.Seat seat : result.seats()) {
            key = Hashes.combine(key, seat.player());
        }
        return key;
    }

    /** Whether a ladder deals its openings again. Otherwise it draws one for each match, and luck is never shared. */
    static boolean arePossible(Definition ladder) {
        return !ladder.openings().isEmpty() || ladder.openingPlies() == 0;
    }

    /** How often each of the matches with these keys was played, on average over the matches. */
    static double multiplicity(LongStream keys) {
        long[] sorted = keys.sorted().toArray();
        double sum = 0;
        int run = 0;
        for (int i = 0; i < sorted.length; i++) {
            run = i > 0 && sorted[i] == sorted[i - 1] ? run + 1 : 1;
            sum += 2 * run - 1;
        }
        return sorted.length == 0 ? 1 : sum / sorted.length;
    }
}
