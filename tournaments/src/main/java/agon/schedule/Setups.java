package agon.schedule;

import agon.definition.Definition;
import agon.definition.Opening;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.Moves;
import agon.match.Entrant;
import agon.match.Setup;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Turns fixtures into set-ups. Every random choice derives from the tournament's seed and the fixture, so neither
 * concurrency nor an interruption changes it. It belongs to one thread at a time.
 *
 * <p>Each round is dealt one opening. Where remote bots play, each pairing is dealt its own if there are enough, so that
 * its matches can be watched without showing anyone else an opening that they have yet to play.
 */
public final class Setups {
    private final Definition definition;
    private final Game game;
    private final Openings openings;
    private final boolean dealsToPairings;
    private final int fixturesPerPairing;

    public Setups(Definition definition, Game game) {
        this.definition = definition;
        this.game = game;
        openings = new Openings(definition, game);
        dealsToPairings = openings.areRandom()
                && game.seats() > 1
                && definition.has(Entrant.Kind.REMOTE)
                && !definition.format().takesNewcomers();
        fixturesPerPairing = IntStream.rangeClosed(1, game.seats()).reduce(1, (product, seat) -> product * seat);
    }

    public PreparedFixture prepare(long match, Fixture fixture, List<Entrant> seats) {
        int deal = deal(fixture);
        return prepare(match, fixture, seats, openings.get(deal), openings.number(deal));
    }

    /** Prepares a match that shares its opening with no other, unless the tournament's openings are given. */
    public PreparedFixture prepareAlone(long match, Fixture fixture, List<Entrant> seats) {
        return openings.drawFor(match)
                .map(opening -> prepare(match, fixture, seats, opening, fixture.round() - 1))
                .orElseGet(() -> prepare(match, fixture, seats));
    }

    /** The number of the deal that gives a fixture its opening. */
    public int deal(Fixture fixture) {
        return dealsToPairings ? 1 + fixture.number() / fixturesPerPairing : fixture.round();
    }

    /** Whether several pairings play each deal. */
    public boolean sharesDeals() {
        return !dealsToPairings;
    }

    /** As {@link Openings#lastDeals}, for all the deals that a schedule can need. */
    public Map<Long, Integer> lastDeals(Schedule schedule) {
        return openings.lastDeals(
                dealsToPairings ? (int) (schedule.most() / fixturesPerPairing) : schedule.mostRounds());
    }

    /** The same for a tournament with no end, whose matches are prepared alone. */
    public Map<Long, Integer> endlessDeals() {
        return openings.areRandom() ? Map.of() : openings.lastDeals(Integer.MAX_VALUE);
    }

    private PreparedFixture prepare(long match, Fixture fixture, List<Entrant> seats, Opening opening, int number) {
        List<Integer> moves = Moves.numbers(game, opening.position(), opening.moves());
        long seed = Seeds.AGENTS.of(definition, key(fixture));
        Setup setup = new Setup(match, game, opening.position(), moves, seed, chanceSeed(fixture, seats), seats);
        return new PreparedFixture(fixture, setup, number);
    }

    /**
     * Each match has its own chance, since a player could otherwise remember what is coming. Bundled agents that play alone
     * meet a round's chance once and can't tell each other, so they share it, which compares them more closely. A remote
     * bot has time and company enough to work out a seed, so it gets none.
     */
    private OptionalLong chanceSeed(Fixture fixture, List<Entrant> seats) {
        for (Entrant seat : seats) {
            if (seat.kind() == Entrant.Kind.REMOTE) {
                return OptionalLong.empty();
            }
        }
        boolean isShared = seats.size() == 1 && seats.get(0).kind() == Entrant.Kind.AGENT;
        return OptionalLong.of(
                isShared
                        ? Seeds.ROUND_CHANCE.of(definition, fixture.round())
                        : Seeds.MATCH_CHANCE.of(definition, key(fixture)));
    }

    /** What sets a fixture's seeds apart from those of all others. */
    private long key(Fixture fixture) {
        if (!definition.seedsByPlayers()) {
            return fixture.number();
        }
        long key = fixture.round();
        for (int player : fixture.players()) {
            key = Hashes.combine(key, player);
        }
        return key;
    }
}
