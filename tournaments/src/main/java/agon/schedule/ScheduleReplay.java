package agon.schedule;

import agon.result.Result;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** Brings a new schedule up to date with stored results, and collects the fixtures that still have none. */
public final class ScheduleReplay {
    private final Schedule schedule;
    private final Set<Integer> gone;
    private final Deque<Fixture> ahead = new ArrayDeque<>();
    private final List<Fixture> missing = new ArrayList<>();

    /** The unplayed fixtures of the entrants that are {@code gone} are walkovers. */
    public ScheduleReplay(Schedule schedule, Set<Integer> gone) {
        this.schedule = schedule;
        this.gone = gone;
    }

    /**
     * Results must come in the order of their fixtures.
     *
     * @return whether the result counts
     */
    public boolean add(int number, Result result) {
        while (number < schedule.cutoff() && (!ahead.isEmpty() || ahead.addAll(schedule.next()))) {
            Fixture fixture = ahead.remove();
            if (fixture.number() == number) {
                schedule.played(fixture, result);
                return true;
            }
            passOver(fixture);
        }
        return false;
    }

    /** Ends the replay. The schedule goes on after the fixtures returned. */
    public List<Fixture> missing() {
        ahead.forEach(this::passOver);
        ahead.clear();
        return missing;
    }

    /** Ends the replay after the walkovers that follow the last result, and once the next stage, if any, is drawn. */
    public void finish() {
        while (missing().isEmpty() && ahead.addAll(schedule.next())) {}
    }

    private void passOver(Fixture fixture) {
        if (fixture.hasAny(gone)) {
            schedule.walkover(fixture, gone);
        } else {
            missing.add(fixture);
        }
    }
}
