package agon.lab;

import agon.access.BotNames;
import agon.competition.MatchStart;
import agon.game.Game;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.ladder.LadderVersions;
import agon.live.Recording;
import agon.lobby.RemoteEntries;
import agon.match.Entrant;
import agon.match.LogEntry;
import agon.match.Replay;
import agon.review.JudgedMove;
import agon.review.PlayedMove;
import agon.review.Review;
import agon.server.Services;
import agon.store.Account;
import agon.store.StoredMatch;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** What the match page adds once a match is over: its review for anyone, and each bot's log for its owner. */
final class Hindsight {
    private static final Duration REVIEW_TIME = Duration.ofSeconds(3);

    /** @param withheld whether it has no moves because they could still help a bot */
    record Reviewed(List<JudgedMove> moves, boolean withheld) {}

    /** @param seats those of the asker's own bot, or for an organiser those of the code that was handed in */
    record OwnLog(List<Integer> seats, List<LogEntry> entries) {}

    /** An ID alone would not do, since that of a deleted match can be given out again. */
    private record ReviewOf(long match, Instant finished) {}

    private final Services services;
    private final FairQueue reviews;

    Hindsight(Services services, FairQueue reviews) {
        this.services = services;
        this.reviews = reviews;
    }

    Response review(Request request) {
        StoredMatch match = finished(request);
        // A review shows better moves, so it could help even a bot that was in the match and has seen its moves.
        if (services.runs().embargo().test(MatchStart.of(match).seenByNobody())) {
            return Response.json(new Reviewed(List.of(), true));
        }
        return reviews.ask(Asker.of(request), new ReviewOf(match.id(), match.finished()), () -> review(match));
    }

    OwnLog log(Request request) {
        Account account = request.account()
                .orElseThrow(() -> new Refusal(401, "a log is shown only for the token of the bot that wrote it"));
        StoredMatch match = finished(request);
        // The owner of a handed-in program has not seen the opening, and the program could write it in its log.
        if (services.runs().embargo().test(MatchStart.of(match))) {
            throw new Refusal(403, "a bot has yet to play from this opening, so the log must wait until it has");
        }
        List<Integer> seats = IntStream.range(0, match.players().size())
                .filter(seat -> owns(account, match, seat) || (account.isAdmin() && isHandedIn(match, seat)))
                .boxed()
                .toList();
        return new OwnLog(
                seats,
                services.store().logs().of(match.id()).stream()
                        .filter(entry -> seats.contains(entry.seat()))
                        .toList());
    }

    private Reviewed review(StoredMatch match) {
        Recording recording = Recording.of(match, services.catalog()::game);
        Game game = recording.game();
        List<PlayedMove> moves = Replay.chosenMoves(game, match.position(), recording.plies(), match.faults());
        return new Reviewed(
                Review.of(game, services.catalog(), moves, REVIEW_TIME).stream()
                        .map(judgement -> JudgedMove.of(game, judgement))
                        .toList(),
                false);
    }

    /** A player's name proves nothing: a guest may have had it first, and a tournament can call any entrant by it. */
    private boolean owns(Account account, StoredMatch match, int seat) {
        String player = match.players().get(seat);
        boolean hasItsName = BotNames.key(player).equals(account.key());
        boolean wasRegistered = !match.finished().isBefore(account.created());
        if (match.tournament() == 0) {
            return hasItsName && wasRegistered && !match.guests().contains(seat);
        }
        return services.store().tournaments().get(match.tournament()).definition().entrants().stream()
                .filter(entrant -> entrant.name().equals(player))
                .anyMatch(entrant -> entrant.kind() == Entrant.Kind.REMOTE
                        ? RemoteEntries.key(entrant).equals(account.key()) && wasRegistered
                        : entrant.version() != null
                                && (hasItsName || BotNames.key(player).equals(account.key() + LadderVersions.SUFFIX)));
    }

    /** Such code ran on the organiser's own machine, unlike a remote bot. */
    private static boolean isHandedIn(StoredMatch match, int seat) {
        return !match.versions().isEmpty() && match.versions().get(seat) > 0;
    }

    private StoredMatch finished(Request request) {
        long id = request.number("id");
        return services.store()
                .matches()
                .find(id)
                .orElseThrow(() -> Refusal.notFound("there is no finished match " + id));
    }
}
