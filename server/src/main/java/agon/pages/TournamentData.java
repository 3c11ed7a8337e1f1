package agon.pages;

import agon.game.Scoring;
import agon.http.Refusal;
import agon.http.Request;
import agon.report.Report;
import agon.server.Services;
import agon.store.Tournament;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tournament's report, and its matches by who played them. */
record TournamentData(Services services, Ledgers ledgers) {
    private static final int MATCHES = 50;

    /** @param older what to give as {@code before} for the next matches, if there are more */
    record Listing(
            String name,
            int count,
            List<MatchLine> matches,
            @Nullable Long older) {}

    Report report(long id) {
        return services.reports().latest(id).orElseThrow(() -> missing(id));
    }

    Tournament get(long id) {
        return services.store().tournaments().find(id).orElseThrow(() -> missing(id));
    }

    Listing matches(Request request) {
        Tournament tournament = get(request.number("id"));
        long before = request.query("before", 0, Long.MAX_VALUE).orElse(Long.MAX_VALUE);
        // Those who play for points never meet: they are compared on the same seeds, so both are listed.
        boolean isEither = tournament.definition().scoring() != Scoring.SHARES;
        return ledgers.read(tournament, ledger -> {
            List<IntPredicate> named = Stream.of("player", "opponent")
                    .flatMap(key -> request.query(key).stream())
                    .map(ledger::playedBy)
                    .toList();
            IntPredicate wanted = named.stream()
                    .reduce(isEither ? IntPredicate::or : IntPredicate::and)
                    .orElse(row -> true);
            int[] all = ledger.rows().filter(wanted).toArray();
            int[] rows = Arrays.stream(all)
                    .takeWhile(row -> ledger.place(row) < before)
                    .toArray();
            return new Listing(
                    tournament.definition().name(),
                    all.length,
                    MatchLine.newest(ledger, rows, MATCHES),
                    rows.length > MATCHES ? ledger.place(rows[rows.length - MATCHES]) : null);
        });
    }

    /** Brings what is kept of it up to date. */
    void read(long id) {
        report(id);
        ledgers.read(get(id), ledger -> true);
    }

    private static Refusal missing(long id) {
        return Refusal.notFound("there is no tournament " + id);
    }
}
