package agon.schedule;

import agon.game.Hashes;
import agon.result.Result;
import agon.sprt.Hypotheses;
import agon.sprt.Sprt;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Two agents play until a test decides. Rounds enter the test in the order of the schedule: in the order of finishing,
 * short matches would be over-represented, and the verdict would depend on the machine.
 */
public final class SprtSchedule implements Schedule {
    private final RoundRobin rounds;
    private final Sprt test;

    /** By fixture, the matches that the test has not yet taken. */
    private final Map<Integer, Played> waiting = new HashMap<>();

    /** The moves of each round so far, as its two matches' lines. */
    private final Set<Long> seen = new HashSet<>();

    /** The score is the first agent's. */
    private record Played(double score, int line) {}

    public SprtSchedule(Hypotheses hypotheses, int mostRounds) {
        rounds = new RoundRobin(2, 2, mostRounds, false);
        test = new Sprt(hypotheses);
    }

    @Override
    public List<Fixture> next() {
        return test.isOver() ? List.of() : rounds.next();
    }

    @Override
    public int mostRounds() {
        return rounds.mostRounds();
    }

    @Override
    public long planned() {
        return rounds.planned();
    }

    @Override
    public void played(Fixture fixture, Result result) {
        double score = result.seats().get(fixture.players().indexOf(0)).score();
        waiting.put(fixture.number(), new Played(score, result.line()));
        while (!test.isOver() && waiting.keySet().containsAll(nextRound())) {
            List<Played> round = nextRound().stream().map(waiting::remove).toList();
            test.add(round.get(0).score() + round.get(1).score());
            if (!seen.add(Hashes.combine(round.get(0).line(), round.get(1).line()))) {
                test.noteRepeat();
            }
        }
    }

    private List<Integer> nextRound() {
        return List.of(2 * test.rounds(), 2 * test.rounds() + 1);
    }

    @Override
    public int cutoff() {
        return test.isOver() ? 2 * test.rounds() : Integer.MAX_VALUE;
    }

    @Override
    public String remark() {
        return String.format(Locale.ROOT, "LLR %.2f", test.summary().llr());
    }

    public Sprt.Summary summary() {
        return test.summary();
    }
}
