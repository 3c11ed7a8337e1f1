package agon.schedule;

import agon.result.Result;
import agon.sprt.Hypotheses;
import agon.sprt.Sprt;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Two agents play until a test decides. Rounds enter the test in the order of the schedule: in the order of finishing,
 * short matches would be over-represented, and the verdict would depend on the machine.
 */
final class SprtSchedule implements Schedule {
    private final RoundRobin rounds;
    private final Sprt test;

    /** The first agent's score in each fixture that the test has not yet taken. */
    private final Map<Integer, Double> waiting = new HashMap<>();

    SprtSchedule(Hypotheses hypotheses, int mostRounds) {
        rounds = new RoundRobin(2, 2, mostRounds, false);
        test = new Sprt(hypotheses);
    }

    @Override
    public List<Fixture> next() {
        return test.isDecided() ? List.of() : rounds.next();
    }

    @Override
    public long planned() {
        return rounds.planned();
    }

    @Override
    public void played(Fixture fixture, Result result) {
        waiting.put(
                fixture.number(),
                result.seats().get(fixture.players().indexOf(0)).score());
        while (!test.isDecided() && waiting.keySet().containsAll(nextRound())) {
            test.add(nextRound().stream().mapToDouble(waiting::remove).sum());
        }
    }

    private List<Integer> nextRound() {
        return List.of(2 * test.rounds(), 2 * test.rounds() + 1);
    }

    @Override
    public int cutoff() {
        return test.isDecided() ? 2 * test.rounds() : Integer.MAX_VALUE;
    }

    @Override
    public String remark() {
        return String.format(Locale.ROOT, "LLR %.2f", test.summary().llr());
    }

    @Override
    public Optional<Sprt.Summary> sprt() {
        return Optional.of(test.summary());
    }
}
