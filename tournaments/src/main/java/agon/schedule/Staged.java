package agon.schedule;

import agon.result.Result;
import java.util.List;
import java.util.Set;

/** A schedule that pairs each stage from the points of the stages before, and so waits for all of those. */
abstract class Staged implements Schedule {
    /** Pairings that each play a number of rounds. With no pairings, the tournament is over. */
    record Stage(List<List<Integer>> pairings, int rounds) {}

    final double[] points;
    final boolean[] gone;

    private final Seatings seatings = new Seatings();
    private Stage stage = new Stage(List.of(), 0);
    private int roundsBefore;
    private long handedOut;
    private int awaited;

    Staged(int entrants) {
        points = new double[entrants];
        gone = new boolean[entrants];
    }

    /** Called when every earlier fixture has its result, and perhaps again after it has ended the tournament. */
    abstract Stage nextStage();

    @Override
    public final List<Fixture> next() {
        if (isHandedOut() && awaited == 0) {
            roundsBefore += stage.rounds();
            stage = nextStage();
            handedOut = 0;
        }
        if (isHandedOut()) {
            return List.of();
        }
        int size = stage.pairings().size();
        int round = roundsBefore + 1 + (int) (handedOut / size);
        awaited += 2;
        return seatings.all(round, stage.pairings().get((int) (handedOut++ % size)));
    }

    @Override
    public final void played(Fixture fixture, Result result) {
        result.seats().forEach(seat -> points[seat.player()] += seat.score());
        awaited--;
    }

    @Override
    public final void walkover(Fixture fixture, Set<Integer> leavers) {
        for (int player : fixture.players()) {
            gone[player] |= leavers.contains(player);
            points[player] += gone[player] ? 0 : 1;
        }
        awaited--;
    }

    private boolean isHandedOut() {
        return handedOut == (long) stage.pairings().size() * stage.rounds();
    }
}
