package agon.result;

import agon.game.Hashes;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Setup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match without its moves.
 *
 * @param round from 1
 * @param opening equal for matches that began alike, whose results are therefore not independent
 * @param line a hash of the moves, by which an exact repeat is recognised
 * @param milestone as in {@link MatchRecord}
 */
public record Result(long match, int round, int opening, int line, int milestone, long pausedNanos, List<Seat> seats) {
    /** The opening of a match from elsewhere, which is taken to be independent of all others. */
    public static final int UNRELATED = -1;

    /**
     * One player's part in it.
     *
     * @param player the entrant's number in its tournament
     * @param forfeit null if the seat played to the end
     * @param cost as in {@link MatchRecord}
     */
    public record Seat(
            int player,
            double score,
            @Nullable Reason forfeit,
            Effort effort,
            @Nullable Double cost) {
        /** A seat in a game whose moves have no costs. */
        public Seat(int player, double score, @Nullable Reason forfeit, Effort effort) {
            this(player, score, forfeit, effort, null);
        }

        /** The cost of its moves, each of which counts as 1 unless the puzzle says otherwise. */
        public double costOrMoves() {
            return cost == null ? (double) effort.moves() : cost;
        }
    }

    public static Result of(Setup setup, MatchRecord record, int round, int opening, List<Integer> players) {
        long line = setup.position() == null ? 0 : setup.position().hashCode();
        for (Ply ply : record.plies()) {
            line = Hashes.mix(line + ply.move() + 1);
        }
        List<Seat> seats = new ArrayList<>(players.size());
        for (int seat = 0; seat < players.size(); seat++) {
            Effort effort = Effort.of(record.plies(), seat);
            seats.add(new Seat(
                    players.get(seat), record.scores().get(seat), forfeit(record, seat), effort, record.cost()));
        }
        return new Result(setup.id(), round, opening, (int) line, record.milestone(), record.pausedNanos(), seats);
    }

    private static @Nullable Reason forfeit(MatchRecord record, int seat) {
        for (Fault fault : record.faults()) {
            if (fault.seat() == seat) {
                return fault.reason();
            }
        }
        return null;
    }
}
