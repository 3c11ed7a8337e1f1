package agon.competition;

import agon.definition.Definition;
import agon.definition.Format;
import agon.game.Game;
import agon.game.RulesFailure;
import agon.match.Entrant;
import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.PreparedFixture;
import agon.schedule.RoundRobin;
import agon.schedule.Schedule;
import agon.schedule.Setups;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The fixtures of a ladder: those that a server arranges for bots, and the calibration, which is a round robin that settles
 * the ratings of the ladder's own agents. The calibration plays one match at a time, since any bot can open a ladder.
 */
public final class LadderFixtures extends RequestedFixtures {
    private final Store store;
    private final Tournament ladder;
    private final Format.Ladder format;
    private final Setups setups;
    private final Embargo embargo;
    private final List<Integer> agents;
    private final Schedule calibration;
    private final Queue<Fixture> calibrationDue = new ArrayDeque<>();
    private volatile @Nullable Fixture calibrating;
    private long begun;
    private volatile Set<Integer> withdrawn = Set.of();

    LadderFixtures(Store store, Tournament ladder, Game game, Format.Ladder format) {
        super(store.matches());
        this.store = store;
        this.ladder = ladder;
        this.format = format;
        Definition definition = ladder.definition();
        setups = new Setups(definition, game);
        embargo = new Embargo(ladder, game, setups.endlessDeals(), false);
        embargo.caughtUp();
        agents = definition.ownAgents();
        calibration = calibration(definition);
        begun = ladder.played() + definition.rounds();
        // An earlier server played the calibration in order.
        for (long played = store.matches().usedIds(ladder.ids().match(0), calibration.planned());
                played > 0;
                played--) {
            nextOfCalibration();
        }
        withdrawn = ladder.departures().keySet();
    }

    static Schedule calibration(Definition ladder) {
        int agents = ladder.ownAgents().size();
        int rounds = agents < ladder.seats() ? 0 : ladder.rounds();
        return new RoundRobin(Math.max(agents, ladder.seats()), ladder.seats(), rounds, false);
    }

    /** Queues a match of these entrants, given by seat with their numbers, and returns its ID. */
    public long add(List<Integer> players, List<Entrant> seats) {
        int number = (int) (begun++ % Integer.MAX_VALUE);
        return queue(id -> setups.prepareAlone(id, new Fixture(number, number + 1, players), seats));
    }

    /** Any thread may ask. */
    public boolean isWithdrawn(int entrant) {
        return withdrawn.contains(entrant);
    }

    /** Whether the ladder's agents are playing each other now. Any thread may ask. */
    public boolean isCalibrating() {
        return calibrating != null;
    }

    /** Any thread may ask. */
    @Override
    public boolean expectsMore() {
        return format.isOpen();
    }

    @Override
    public List<PreparedFixture> next() {
        List<PreparedFixture> requested = super.next();
        Fixture fixture = requested.isEmpty() && calibrating == null && format.isOpen() ? nextOfCalibration() : null;
        if (fixture == null) {
            return requested;
        }
        calibrating = fixture;
        List<Entrant> seats = calibration.seats(fixture, ladder.definition().entrants());
        return List.of(setups.prepare(ladder.ids().match(fixture.number()), fixture, seats));
    }

    @Override
    public void played(PreparedFixture fixture, Result result) {
        ended(fixture);
    }

    @Override
    public boolean unplayed(PreparedFixture fixture, Throwable cause) {
        ended(fixture);
        // If the ladder went on, a bot could void every lost match with a move that crashes the rules.
        return !(cause instanceof RulesFailure) && super.unplayed(fixture, cause);
    }

    @Override
    public boolean review() {
        withdrawn = store.tournaments().departures(ladder.id()).keySet();
        return false;
    }

    @Override
    public void finish() {
        store.tournaments().finish(ladder.id(), 0, 0);
    }

    @Override
    public Optional<Embargo> embargo() {
        return Optional.of(embargo);
    }

    private void ended(PreparedFixture fixture) {
        if (fixture.fixture().equals(calibrating)) {
            calibrating = null;
        }
    }

    private @Nullable Fixture nextOfCalibration() {
        while (!calibrationDue.isEmpty() || calibrationDue.addAll(calibration.next())) {
            Fixture due = calibrationDue.remove();
            Fixture fixture = new Fixture(
                    due.number(),
                    due.round(),
                    due.players().stream().map(agents::get).toList());
            if (!fixture.hasAny(withdrawn)) {
                return fixture;
            }
        }
        return null;
    }
}
