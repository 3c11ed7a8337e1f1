package agon.run;

import agon.schedule.Fixture;
import agon.schedule.Replay;
import agon.schedule.Schedule;
import agon.store.Matches;
import agon.store.Tournament;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/** The fixtures that are still to be played: first any that an interruption left, then the schedule's new ones. */
final class Backlog {
    private final Schedule schedule;
    private final Deque<Fixture> owed = new ArrayDeque<>();
    private final List<Fixture> cutShort = new ArrayList<>();
    private Set<Integer> gone;

    /** Brings the schedule up to date with the stored matches. */
    Backlog(Tournament tournament, Schedule schedule, Matches matches) {
        this.schedule = schedule;
        gone = tournament.departures().keySet();
        Replay replay = new Replay(schedule, gone);
        matches.results(tournament.id(), result -> replay.add(tournament.fixture(result.match()), result));
        owed.addAll(replay.missing());
    }

    /** One pairing's fixtures in one round, or none if nothing can be played now. */
    List<Fixture> next() {
        while (true) {
            List<Fixture> fixtures = owed.isEmpty() ? schedule.next() : nextOwed();
            if (fixtures.isEmpty() || !isForfeit(fixtures.get(0))) {
                return fixtures;
            }
            fixtures.forEach(fixture -> schedule.walkover(fixture, gone));
        }
    }

    /** Takes back a fixture until the next {@link #refresh}, so that an arena that refuses it isn't asked in a loop. */
    void putBack(Fixture fixture) {
        cutShort.add(fixture);
    }

    boolean hasPutBack() {
        return !cutShort.isEmpty();
    }

    /** Returns whether any of the entrants that have {@code departed} did so since the last time. */
    boolean refresh(Set<Integer> departed) {
        owed.addAll(cutShort);
        cutShort.clear();
        boolean isNews = !departed.equals(gone);
        gone = departed;
        return isNews;
    }

    boolean isForfeit(Fixture fixture) {
        return fixture.hasAny(gone);
    }

    private List<Fixture> nextOwed() {
        Fixture first = owed.element();
        List<Fixture> together = new ArrayList<>();
        while (!owed.isEmpty()
                && owed.element().round() == first.round()
                && owed.element().players().containsAll(first.players())) {
            together.add(owed.remove());
        }
        return together;
    }
}
