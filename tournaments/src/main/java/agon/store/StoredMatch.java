package agon.store;

import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.match.Fault;
import agon.match.Ply;
import agon.match.Reason;
import agon.spec.BadInput;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finished match, whole.
 *
 * @param tournament 0 for a match that is not rated
 * @param round from 1, or 0 for a match outside any tournament
 * @param opening as in {@link agon.result.Result}
 * @param position null where the match began at the game's own start
 * @param cost as in {@link agon.match.MatchRecord}
 * @param versions the number of each seat's version, or 0 if it has none; empty if no seat has one
 * @param guests the seats in which guests played an unrated match; formats before 4 didn't note them
 */
public record StoredMatch(
        long id,
        long tournament,
        int round,
        int opening,
        Instant finished,
        String game,
        @Nullable String position,
        List<String> players,
        List<Integer> versions,
        Set<Integer> guests,
        List<StoredPly> plies,
        List<Double> scores,
        List<Fault> faults,
        @Nullable Double cost) {

    public List<String> moves() {
        return plies.stream().map(StoredPly::move).toList();
    }

    /** Its moves as numbers of its game. Throws {@link BadInput} if the game's program or file now plays it otherwise. */
    public List<Ply> pliesIn(Game rules) {
        String changed = "the rules have changed since match " + id + " was played";
        if (rules instanceof ExternalRules) {
            BadInput.at(changed, () -> replayIn(rules));
        } else if (faults.isEmpty() || rules.seats() <= 2) {
            // With more seats a forfeit takes one off the board, so the moves alone need not be legal.
            BadInput.at(changed, () -> Moves.reach(rules, position, moves()));
        }
        return plies.stream().map(ply -> ply.in(rules)).toList();
    }

    public Stream<Fault> faultsOf(String player) {
        return faults.stream().filter(fault -> players.get(fault.seat()).equals(player));
    }

    public Reason reason() {
        return faults.isEmpty() ? Reason.RULES : faults.get(0).reason();
    }

    private State replayIn(Game rules) {
        State end = Moves.reach(rules, position, moves());
        boolean isSame = rules.seats() == scores.size()
                && (!faults.isEmpty()
                        || (end.seat() == State.OVER
                                && IntStream.range(0, scores.size())
                                        .allMatch(seat -> end.score(seat) == scores.get(seat))));
        if (!isSame) {
            throw new BadInput("its moves no longer end with the scores " + scores);
        }
        return end;
    }
}
