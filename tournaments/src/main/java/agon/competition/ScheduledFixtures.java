package agon.competition;

import agon.game.Game;
import agon.match.Entrant;
import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.PlayingOrder;
import agon.schedule.PreparedFixture;
import agon.schedule.Schedule;
import agon.schedule.ScheduleReplay;
import agon.schedule.Setups;
import agon.store.MatchIds;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** The fixtures that a schedule has left: first any that an interruption left unplayed, and then its new ones. */
final class ScheduledFixtures implements FixtureSource {
    private final Store store;
    private final Tournament tournament;
    private final Schedule schedule;
    private final Setups setups;
    private final Optional<Embargo> embargo;
    private final PlayingOrder order;
    private final Deque<Fixture> owed = new ArrayDeque<>();

    /** These wait for the next review, so that an arena that refuses them isn't asked in a loop. */
    private final List<Fixture> cutShort = new ArrayList<>();

    private Set<Integer> gone;

    /** Brings the schedule up to date with the stored matches. */
    ScheduledFixtures(Store store, Tournament tournament, Game game, Schedule schedule) {
        this.store = store;
        this.tournament = tournament;
        this.schedule = schedule;
        setups = new Setups(tournament.definition(), game);
        gone = tournament.departures().keySet();
        ScheduleReplay replay = new ScheduleReplay(schedule, gone);
        store.matches()
                .results(tournament.id(), result -> replay.add(tournament.ids().fixture(result.match()), result));
        owed.addAll(replay.missing());
        embargo = tournament.definition().needsServer()
                ? Optional.of(new Embargo(tournament, game, setups.lastDeals(schedule), setups.sharesDeals()))
                : Optional.empty();
        long programs = tournament.definition().entrants().stream()
                .filter(entrant -> entrant.kind() == Entrant.Kind.PROGRAM)
                .count();
        // An embargo needs the openings to be dealt in order.
        order = new PlayingOrder(
                () -> owed.isEmpty() ? schedule.next() : nextOwed(), embargo.isPresent() ? 0 : programs);
    }

    @Override
    public List<PreparedFixture> next() {
        List<Fixture> fixtures = cutShort.isEmpty() ? nextWanted() : List.of();
        List<PreparedFixture> prepared = new ArrayList<>(fixtures.size());
        for (Fixture fixture : fixtures) {
            List<Entrant> seats =
                    schedule.seats(fixture, tournament.definition().entrants());
            PreparedFixture next = setups.prepare(tournament.ids().match(fixture.number()), fixture, seats);
            embargo.ifPresent(known -> known.dealt(next, setups.deal(fixture)));
            prepared.add(next);
        }
        if (owed.isEmpty()) {
            embargo.ifPresent(Embargo::caughtUp);
        }
        return prepared;
    }

    @Override
    public void played(PreparedFixture fixture, Result result) {
        schedule.played(fixture.fixture(), result);
        embargo.ifPresent(known -> known.played(fixture));
    }

    @Override
    public boolean unplayed(PreparedFixture fixture, Throwable cause) {
        cutShort.add(fixture.fixture());
        return cause instanceof CancellationException;
    }

    @Override
    public boolean review() {
        owed.addAll(cutShort);
        cutShort.clear();
        Set<Integer> before = gone;
        gone = store.tournaments().departures(tournament.id()).keySet();
        embargo.ifPresent(known -> known.departed(gone));
        return !gone.equals(before);
    }

    @Override
    public boolean wants(Fixture fixture) {
        return !fixture.hasAny(gone);
    }

    @Override
    public boolean expectsMore() {
        return !cutShort.isEmpty();
    }

    @Override
    public boolean isDecided() {
        return schedule.isDecided();
    }

    @Override
    public void finish() {
        MatchIds ids = tournament.ids();
        store.tournaments().finish(tournament.id(), ids.match(schedule.cutoff()), ids.match(schedule.most()));
    }

    @Override
    public long planned() {
        return schedule.planned();
    }

    @Override
    public String remark() {
        return schedule.remark();
    }

    @Override
    public Optional<Embargo> embargo() {
        return embargo;
    }

    private List<Fixture> nextWanted() {
        while (true) {
            List<Fixture> fixtures = order.next();
            if (fixtures.isEmpty() || wants(fixtures.get(0))) {
                return fixtures;
            }
            fixtures.forEach(fixture -> schedule.walkover(fixture, gone));
        }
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
