package agon.competition;

import agon.definition.Definition;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.match.Entrant;
import agon.match.Setup;
import agon.schedule.Fixture;
import agon.schedule.PreparedFixture;
import agon.store.Status;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Withholds a match's moves from the public while a remote bot has yet to play from the same opening in one tournament,
 * unless that bot was in the match and has seen them anyway. Any thread may ask.
 */
public final class Embargo {
    private final Tournament tournament;
    private final Game game;
    private final String gameSpec;
    private final boolean sharesDeals;
    private final List<Integer> bots;

    /** The last deal that has each opening. Like the next map, it goes by {@link Setup#startKey}. */
    private final Map<Long, Integer> lastDeals;

    /** The fixtures of remote bots that have been dealt and not yet played. */
    private final Map<Long, Set<Fixture>> unplayed = new HashMap<>();

    private Set<Integer> gone;
    private int latestDeal;
    private OptionalLong latestStart = OptionalLong.empty();
    private boolean isCaughtUp;

    /** @param sharesDeals whether more pairings may yet be given the latest deal */
    Embargo(Tournament tournament, Game game, Map<Long, Integer> lastDeals, boolean sharesDeals) {
        this.tournament = tournament;
        this.game = game;
        this.gameSpec = game.spec().toString();
        this.lastDeals = lastDeals;
        this.sharesDeals = sharesDeals;
        gone = tournament.departures().keySet();
        bots = IntStream.range(0, tournament.definition().entrants().size())
                .filter(number -> entrant(number).kind() == Entrant.Kind.REMOTE)
                .boxed()
                .toList();
    }

    /** For an unfinished tournament that no process here is playing, and of whose next fixtures nothing is known. */
    public static boolean withholdsAll(Tournament idle) {
        Definition definition = idle.definition();
        boolean repeatsOpenings = definition.format().takesNewcomers()
                ? !definition.openings().isEmpty()
                : definition.has(Entrant.Kind.REMOTE);
        return idle.status() != Status.FINISHED && repeatsOpenings;
    }

    public boolean withholds(MatchStart match) {
        if (!match.game().equals(gameSpec)) {
            return false;
        }
        List<Long> starts = starts(match);
        synchronized (this) {
            return (match.tournament() == tournament.id() && !isCaughtUp)
                    || starts.stream().anyMatch(start -> wouldHelp(start, match.players()));
        }
    }

    synchronized void dealt(PreparedFixture prepared, int deal) {
        OptionalLong start = prepared.setup().startKey();
        if (deal >= latestDeal) {
            latestDeal = deal;
            latestStart = start;
        }
        if (start.isPresent() && prepared.fixture().players().stream().anyMatch(this::isBot)) {
            unplayed.computeIfAbsent(start.getAsLong(), first -> new HashSet<>(2))
                    .add(prepared.fixture());
        }
    }

    synchronized void played(PreparedFixture prepared) {
        prepared.setup()
                .startKey()
                .ifPresent(start -> unplayed.computeIfPresent(start, (same, fixtures) -> {
                    fixtures.remove(prepared.fixture());
                    return fixtures.isEmpty() ? null : fixtures;
                }));
    }

    synchronized void departed(Set<Integer> entrants) {
        gone = entrants;
    }

    /** Until a resumed tournament has dealt again what it left unplayed, any of its matches might help. */
    synchronized void caughtUp() {
        isCaughtUp = true;
    }

    private boolean wouldHelp(long start, List<String> players) {
        boolean isDealtAgain = lastDeals.getOrDefault(start, 0) > latestDeal
                || (sharesDeals && latestStart.equals(OptionalLong.of(start)));
        if (isDealtAgain && (tournament.definition().format().takesNewcomers() || anyMissed(bots, players))) {
            return true;
        }
        return unplayed.getOrDefault(start, Set.of()).stream()
                .anyMatch(fixture -> !fixture.hasAny(gone) && anyMissed(fixture.players(), players));
    }

    /** Whether any of these entrants is a bot that is still in the tournament and was not among the players. */
    private boolean anyMissed(List<Integer> entrants, List<String> players) {
        return entrants.stream()
                .anyMatch(number -> isBot(number)
                        && !gone.contains(number)
                        && !players.contains(entrant(number).name()));
    }

    /** The keys of the positions in which its opening may have ended, since chance's moves may follow that. */
    private List<Long> starts(MatchStart match) {
        State state = Moves.reach(game, match.position(), List.of());
        List<Long> starts = new ArrayList<>();
        for (int move : Moves.numbers(game, match.position(), match.given())) {
            if (state.seat() == State.CHANCE) {
                starts.add(Setup.startKey(game, state));
            } else {
                starts.clear();
            }
            state.play(move);
        }
        starts.add(Setup.startKey(game, state));
        return starts;
    }

    private boolean isBot(int number) {
        return entrant(number).kind() == Entrant.Kind.REMOTE;
    }

    private Entrant entrant(int number) {
        return tournament.definition().entrants().get(number);
    }
}
