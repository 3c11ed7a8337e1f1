package agon.report;

import agon.definition.Definition;
import agon.result.Result;
import agon.schedule.Replay;
import agon.schedule.Schedule;
import agon.sprt.Sprt;
import agon.standings.Ranked;
import agon.standings.Rankings;
import agon.standings.Standings;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import agon.tuning.Course;
import agon.tuning.Tunings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reports on one tournament from its stored matches, whichever process plays them. Kept between reports, it reads only
 * the results that are new. Any thread may call it.
 */
public final class Reporter {
    private final Store store;
    private final long id;
    private Standings standings;
    private long seen;

    public Reporter(Store store, long id) {
        this.store = store;
        this.id = id;
        standings = empty(store.tournaments().get(id).definition());
    }

    /**
     * What the kind of tournament adds to its standings.
     *
     * @param rounds 0 where matches don't come in rounds
     */
    private record Extent(long matches, long planned, int rounds, IntUnaryOperator stage, Sprt.@Nullable Summary sprt) {
        Extent(long matches, long planned) {
            this(matches, Math.max(matches, planned), 0, player -> 0, null);
        }
    }

    public synchronized Report report(Audience audience) {
        Tournament tournament = store.tournaments().get(id);
        Optional<Course> tuning = Course.of(new Tunings(store), id);
        Extent extent = switch (tournament.definition().schedule()) {
            case LADDER -> new Extent(readNew(result -> true), 0);
            case TUNING -> {
                // Candidates are no entrants, and only the confirmation is ranked.
                int entrants = tournament.definition().entrants().size();
                long matches = readNew(result -> result.seats().get(0).player() < entrants);
                yield new Extent(matches, tuning.map(Course::planned).orElse(0L));
            }
            default -> readFixtures(tournament);
        };
        // Read again, since anyone in a ladder's results had joined it by the time that those were read.
        List<PlayerLabel> players = players(store.tournaments().get(id), audience);
        return assemble(tournament, extent, tuning, players, audience);
    }

    /** Returns how many results there are in all. */
    private long readNew(Predicate<Result> isRanked) {
        store.matches().resultsAfter(id, seen, result -> {
            seen++;
            if (isRanked.test(result)) {
                standings.add(result);
            }
        });
        return seen;
    }

    private Extent readFixtures(Tournament tournament) {
        Schedule schedule = Schedule.of(tournament.definition());
        if (schedule.isAdaptive()) {
            replay(tournament, schedule);
        } else {
            readNew(result -> true);
        }
        return new Extent(
                standings.matches(),
                schedule.planned(),
                standings.rounds(),
                schedule::stage,
                schedule.sprt().orElse(null));
    }

    /** An adaptive schedule's state depends on the order of the results, so it is rebuilt from the first. */
    private void replay(Tournament tournament, Schedule schedule) {
        standings = empty(tournament.definition());
        Replay replay = new Replay(schedule, tournament.departures().keySet());
        store.matches().results(id, result -> {
            if (replay.add(tournament.fixture(result.match()), result)) {
                standings.add(result);
            }
        });
        if (tournament.status() == Status.FINISHED) {
            replay.finish();
        }
    }

    private Report assemble(
            Tournament tournament,
            Extent extent,
            Optional<Course> tuning,
            List<PlayerLabel> players,
            Audience audience) {
        List<Leaderboard> boards = Leaderboard.all(players, standings, extent.stage());
        ForfeitSummary forfeits = new ForfeitSummary(store.matches(), audience);
        List<String> remarks = new ArrayList<>();
        if (extent.sprt() != null) {
            remarks.add(Remarks.sprt(
                    extent.sprt(), players.get(0).name(), players.get(1).name()));
        }
        for (Leaderboard board : boards) {
            forfeits.add(board);
            String role = board.equals(boards.get(0)) ? "" : "Among adversaries: ";
            Remarks.of(board, standings.matches(), extent.rounds()).forEach(remark -> remarks.add(role + remark));
        }
        if (boards.size() > 1 && extent.rounds() > 0) {
            remarks.add(Remarks.UNEQUAL_FIELDS);
        }
        remarks.addAll(Remarks.pause(standings.longestPauseNanos()));

        Definition definition = tournament.definition();
        Ranked ranked = boards.get(0).ranked();
        List<Standing> lines = boards.get(0).standings();
        boolean isComplete = tournament.status() == Status.FINISHED && extent.sprt() == null;
        return new Report(
                id,
                definition.name(),
                audience.spec(definition.game()),
                definition.schedule().toString(),
                tournament.status().toString(),
                extent.matches(),
                isComplete ? extent.matches() : extent.planned(),
                audience == Audience.ORGANISER ? definition.seed() : null,
                lines,
                boards.size() > 1 ? boards.get(1).standings() : null,
                extent.sprt(),
                tuning.map(course -> TuningResult.of(course, lines, isComplete, audience))
                        .orElse(null),
                ranked.crosstable(),
                ranked.firstSeatElo(),
                ranked.repeats(),
                forfeits.all,
                forfeits.warnings,
                remarks);
    }

    private static List<PlayerLabel> players(Tournament tournament, Audience audience) {
        return IntStream.range(0, tournament.definition().entrants().size())
                .mapToObj(number -> PlayerLabel.of(tournament, number, audience))
                .toList();
    }

    private static Standings empty(Definition definition) {
        return new Standings(definition.scoring(), definition.seats(), seat -> Rankings.of(definition, seat));
    }
}
