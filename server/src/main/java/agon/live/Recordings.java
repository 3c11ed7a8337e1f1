package agon.live;

import agon.agent.Catalog;
import agon.competition.MatchStart;
import agon.http.Refusal;
import agon.lobby.LiveMatch;
import agon.lobby.LiveMatches;
import agon.lobby.ServerRuns;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.Ply;
import agon.match.Setup;
import agon.store.Matches;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds matches to watch: among the live ones while they are played, and in the store afterwards. */
public record Recordings(LiveMatches live, ServerRuns runs, Matches stored, Catalog catalog) {
    /** Enough to bridge the time between two updates of any match slow enough to follow by eye. */
    private static final int NEWEST_STEPS = 4;

    private static final int MOST_MINIATURES = 8;

    /** How many matches are in play, and the present position of a few. */
    public record Playing(int count, List<MatchExcerpt> matches) {}

    /** A match is stored before it stops being live, so it is always one or the other. */
    public Recording get(long id) {
        return live.find(id)
                .map(match ->
                        of(match).withheldIf(runs.embargo().test(MatchStart.of(match.tournament(), match.setup()))))
                .or(() -> stored.find(id)
                        .map(match -> Recording.of(match, catalog::game)
                                .withheldIf(runs.embargo().test(MatchStart.of(match)))))
                .orElseThrow(
                        () -> Refusal.notFound("there is no match " + id + ". One that was cut short is not kept"));
    }

    /** Gives a match's newest steps each time that it is asked, and works only when there are new ones. */
    public Supplier<MatchExcerpt> follow(long id) {
        return new Supplier<>() {
            private @Nullable MatchExcerpt last;

            @Override
            public MatchExcerpt get() {
                if (last == null || !isCurrent(last)) {
                    last = Recordings.this.get(id).last(NEWEST_STEPS);
                }
                return last;
            }
        };
    }

    /** The oldest are shown, since they are the likeliest to be there still when someone picks one. */
    public Playing playing(Optional<Long> tournament) {
        List<LiveMatch> begun = live.all().stream()
                .filter(match -> tournament.orElse(match.tournament()) == match.tournament() && hasBegun(match))
                .toList();
        Predicate<MatchStart> embargo = runs.embargo();
        return new Playing(
                begun.size(),
                begun.stream()
                        .sorted(Comparator.comparingLong(match -> match.setup().id()))
                        .filter(match -> !embargo.test(MatchStart.of(match.tournament(), match.setup())))
                        .limit(MOST_MINIATURES)
                        .map(match -> of(match).last(1))
                        .toList());
    }

    /** A match of local players alone may still be waiting for a core. */
    private static boolean hasBegun(LiveMatch match) {
        return match.transcript().length() > 0
                || match.setup().seats().stream()
                        .anyMatch(seat -> seat.kind() == Entrant.Kind.REMOTE || seat.kind() == Entrant.Kind.HUMAN);
    }

    private boolean isCurrent(MatchExcerpt excerpt) {
        if (excerpt.withheld()) {
            return false;
        }
        return excerpt.scores() != null
                || live.find(excerpt.id())
                        .filter(match -> match.transcript().length() == excerpt.plies())
                        .isPresent();
    }

    private static Recording of(LiveMatch match) {
        Setup setup = match.setup();
        List<String> players = setup.seats().stream().map(Entrant::name).toList();
        // Faults first, so that none can come after more moves than were copied.
        List<Fault> faults = match.transcript().faults();
        List<Ply> plies = match.transcript().plies();
        return new Recording(
                setup.id(),
                match.tournament(),
                setup.game(),
                setup.position(),
                players,
                setup.seats().stream().map(Entrant::versionNumber).toList(),
                plies,
                faults,
                null,
                false);
    }
}
