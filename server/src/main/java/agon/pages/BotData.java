package agon.pages;

import agon.access.Accounts;
import agon.access.BotNames;
import agon.http.Refusal;
import agon.http.Request;
import agon.report.Report;
import agon.server.Services;
import agon.spec.BadInput;
import agon.store.Account;
import agon.store.Appearances.Entry;
import agon.store.PlayerHistory;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.Tournament;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All about one name: its record in one tournament, and its latest matches there and outside any. */
record BotData(Services services, TournamentData tournaments, EntriesByName entries) {
    private static final int RECENT = 10;

    /**
     * @param entry the one of its {@code entries} that is shown
     * @param record null if it has no match there
     * @param recent its latest matches there
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Profile(
            String name,
            boolean isConnected,
            List<Entry> entries,
            @Nullable Entry entry,
            @Nullable Career record,
            List<Forfeit> forfeits,
            List<MatchLine> recent,
            List<Unrated> unrated) {}

    record Forfeit(long match, boolean isRated, String reason, String detail) {}

    record Unrated(@JsonUnwrapped MatchLine line, int seat) {}

    /** What one tournament adds to a profile. */
    private record Rated(
            @Nullable Entry entry, @Nullable Career career, List<MatchLine> recent, List<Forfeit> forfeits) {
        static final Rated NONE = new Rated(null, null, List.of(), List.of());
    }

    Profile get(Request request) {
        String asked = request.query("name").orElse("");
        Optional<Account> account = new Accounts(services.store()).byName(asked);
        // An agent may be called "Deep" although a bot is registered as "deep".
        boolean isExact = !services.store().appearances().entries(asked, 1).isEmpty();
        String name = isExact ? asked : account.map(Account::name).orElse(asked);
        List<Entry> entered = entries.of(name);
        List<StoredMatch> unrated = unrated(name, account);
        boolean isConnected = services.lobby().find(BotNames.key(name)) != null;
        boolean isRegistered = account.filter(bot -> !bot.isAdmin()).isPresent();
        if (entered.isEmpty()
                && unrated.isEmpty()
                && !isConnected
                && !isRegistered
                && services.lobby().liveMatches().of(name).isEmpty()) {
            throw Refusal.notFound("no bot or agent called " + BadInput.quote(name) + " is known here");
        }
        Rated rated = rated(entered, request.query("tournament", 1, Long.MAX_VALUE));
        Stream<Forfeit> forfeits = Stream.concat(
                rated.forfeits().stream(), unrated.stream().flatMap(match -> forfeits(match, seat(match, name))));
        return new Profile(
                name,
                isConnected,
                entered,
                rated.entry(),
                rated.career(),
                forfeits.toList(),
                rated.recent(),
                unrated.stream()
                        .map(match -> new Unrated(MatchLine.of(match), seat(match, name)))
                        .toList());
    }

    /** For a site, which has neither connections nor unrated matches. */
    static Profile published(Store store, Tournament tournament, Report report, Entry entry, List<Entry> entries) {
        Rated rated = rated(store, tournament, report, entry);
        return new Profile(
                entry.player(), false, entries, entry, rated.career(), rated.forfeits(), rated.recent(), List.of());
    }

    private List<StoredMatch> unrated(String name, Optional<Account> account) {
        Predicate<StoredMatch> isOwn = match -> account.isEmpty() || isOwners(match, seat(match, name), account.get());
        return services.store().unrated().of(name, isSpellingOf(name), isOwn, RECENT);
    }

    /** In the tournament that is asked for, or else in the first in which it has played. */
    private Rated rated(List<Entry> entered, Optional<Long> asked) {
        return entered.stream()
                .filter(entry -> asked.equals(Optional.of(entry.id())))
                .findFirst()
                .or(() -> entered.stream()
                        .filter(entry -> entered.size() == 1 || hasPlayed(entry))
                        .findFirst())
                .or(() -> entered.stream().findFirst())
                .map(entry ->
                        rated(services.store(), tournaments.get(entry.id()), tournaments.report(entry.id()), entry))
                .orElse(Rated.NONE);
    }

    private boolean hasPlayed(Entry entry) {
        return history(services.store(), tournaments.get(entry.id()), entry).size() > 0;
    }

    private static Rated rated(Store store, Tournament tournament, Report report, Entry entry) {
        PlayerHistory history = history(store, tournament, entry);
        LongStream.Builder played = LongStream.builder();
        LongStream.Builder forfeited = LongStream.builder();
        history.forEach(match -> {
            played.add(match.sequence());
            if (match.isForfeit()) {
                forfeited.add(match.sequence());
            }
        });
        return new Rated(
                entry,
                Career.of(report, entry.player(), tournament.numbers(), history).orElse(null),
                newest(store, tournament, played),
                newest(store, tournament, forfeited).stream()
                        // The line has the entrant's present name, and the match the one that it had then.
                        .flatMap(line -> store.matches().find(line.id()).stream()
                                .flatMap(match -> forfeits(match, line.players().indexOf(entry.player()))))
                        .toList());
    }

    private static PlayerHistory history(Store store, Tournament tournament, Entry entry) {
        return store.appearances().history(tournament, tournament.numbers().getOrDefault(entry.player(), -1));
    }

    private static List<MatchLine> newest(Store store, Tournament tournament, LongStream.Builder sequences) {
        return MatchLine.at(store, tournament, TournamentData.newest(sequences.build(), RECENT));
    }

    /** What a guest played under a name doesn't pass to whoever registers it. Old records tell only by their date. */
    private static boolean isOwners(StoredMatch match, int seat, Account account) {
        return !match.guests().contains(seat) && !match.finished().isBefore(account.created());
    }

    private static Predicate<String> isSpellingOf(String name) {
        String key = BotNames.key(name);
        return other -> BotNames.key(other).equals(key);
    }

    private static int seat(StoredMatch match, String name) {
        return IntStream.range(0, match.players().size())
                .filter(seat -> isSpellingOf(name).test(match.players().get(seat)))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Forfeit> forfeits(StoredMatch match, int seat) {
        return match.faults().stream()
                .filter(fault -> fault.seat() == seat)
                .map(fault -> new Forfeit(
                        match.id(),
                        match.tournament() != 0,
                        fault.reason().toString(),
                        fault.forOthers().detail()));
    }
}
