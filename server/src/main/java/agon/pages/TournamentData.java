package agon.pages;

import agon.http.Refusal;
import agon.http.Request;
import agon.report.Report;
import agon.server.Services;
import agon.store.Appearances;
import agon.store.Tournament;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tournament's report, and its matches by who played them. */
record TournamentData(Services services) {
    private static final int MATCHES = 50;

    /** @param older what to give as {@code before} for the next matches, if there are more */
    record Listing(
            String name,
            long count,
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
        Map<String, Integer> numbers = tournament.numbers();
        List<Integer> named = Stream.of("player", "opponent")
                .flatMap(key -> request.query(key).stream())
                .map(name -> numbers.getOrDefault(name, -1))
                .toList();
        long count = tournament.played();
        List<Long> newest;
        if (named.isEmpty()) {
            newest = services.store().matches().sequencesBefore(tournament.id(), before, MATCHES + 1);
        } else {
            // One player's list has all of its versions. A pairing's has the latest ones, as the crosstable does.
            long[] all = request.query("opponent").isPresent()
                    ? sequences(tournament, named.get(0), named.get(named.size() - 1))
                    : tournament.numbersOf(request.query("player").orElseThrow()).stream()
                            .flatMapToLong(version -> Arrays.stream(sequences(tournament, version, version)))
                            .sorted()
                            .toArray();
            count = all.length;
            newest = newest(Arrays.stream(all).filter(sequence -> sequence < before), MATCHES + 1);
        }
        return new Listing(
                tournament.definition().name(),
                count,
                MatchLine.at(
                        services.store(),
                        tournament,
                        newest.stream().limit(MATCHES).toList()),
                newest.size() > MATCHES ? newest.get(MATCHES - 1) : null);
    }

    /** The last of these ascending sequence numbers, newest first. */
    static List<Long> newest(LongStream ascending, int limit) {
        long[] all = ascending.toArray();
        return IntStream.range(0, Math.min(limit, all.length))
                .mapToObj(age -> all[all.length - 1 - age])
                .toList();
    }

    /** The matches between two players. Those who play alone are compared on the same seeds, so both are listed. */
    private long[] sequences(Tournament tournament, int player, int opponent) {
        boolean isEither = tournament.definition().seats() == 1;
        Appearances appearances = services.store().appearances();
        LongStream.Builder found = LongStream.builder();
        appearances.history(tournament, player).forEach(match -> {
            if (isEither || match.seatOf(opponent) >= 0) {
                found.add(match.sequence());
            }
        });
        if (isEither && opponent != player) {
            appearances.history(tournament, opponent).forEach(match -> found.add(match.sequence()));
        }
        return found.build().sorted().toArray();
    }

    private static Refusal missing(long id) {
        return Refusal.notFound("there is no tournament " + id);
    }
}
