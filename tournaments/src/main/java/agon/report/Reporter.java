package agon.report;

import agon.definition.Definition;
import agon.definition.ScheduleKind;
import agon.match.Entrant;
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

    public synchronized Report report(Audience audience) {
        Tournament before = store.tournaments().get(id);
        Definition definition = before.definition();
        boolean isTuning = definition.schedule() == ScheduleKind.TUNING;
        Schedule schedule = isTuning || definition.schedule() == ScheduleKind.LADDER ? null : Schedule.of(definition);
        if (schedule != null && schedule.isAdaptive()) {
            replay(before, schedule);
        } else {
            store.matches().resultsAfter(id, seen, result -> {
                seen++;
                // A tuning's candidates are no entrants, and only its confirmation is ranked.
                if (!isTuning
                        || result.seats().get(0).player()
                                < definition.entrants().size()) {
                    standings.add(result);
                }
            });
        }
        // Whoever is in a ladder's results had joined it by the time that they were read.
        List<Player> players = players(schedule == null ? store.tournaments().get(id) : before, audience);
        return assemble(before, schedule, players, audience);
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
            Tournament tournament, @Nullable Schedule schedule, List<Player> players, Audience audience) {
        IntUnaryOperator stage = schedule == null ? player -> 0 : schedule::stage;
        List<Leaderboard> boards = standings.boards().stream()
                .map(board -> Leaderboard.of(players, board, stage))
                .toList();
        Sprt.Summary sprt = schedule == null ? null : schedule.sprt().orElse(null);
        Forfeits forfeits = new Forfeits(store.matches(), audience);
        List<String> remarks = new ArrayList<>();
        if (sprt != null) {
            remarks.add(Remarks.sprt(sprt, players.get(0).name(), players.get(1).name()));
        }
        for (Leaderboard board : boards) {
            forfeits.add(board);
            remarks.addAll(Remarks.of(board, standings.matches(), schedule == null ? 0 : standings.rounds()));
        }
        remarks.addAll(Remarks.pause(standings.longestPauseNanos()));

        Definition definition = tournament.definition();
        Ranked ranked = boards.get(0).ranked();
        boolean isComplete = tournament.status() == Status.FINISHED && sprt == null;
        Optional<Course> course = Course.of(new Tunings(store), id);
        long matches = course.isPresent() ? seen : standings.matches();
        long planned = schedule != null
                ? schedule.planned()
                : Math.max(matches, course.map(Course::planned).orElse(0L));
        return new Report(
                id,
                definition.name(),
                audience.spec(definition.game()),
                definition.schedule().toString(),
                tournament.status().toString(),
                matches,
                isComplete ? matches : planned,
                audience == Audience.ORGANISER ? definition.seed() : null,
                boards.get(0).standings(),
                boards.size() > 1 ? boards.get(1).standings() : null,
                sprt,
                course.map(search -> TuningResult.of(search, boards.get(0).standings(), isComplete, audience))
                        .orElse(null),
                ranked.crosstable(),
                ranked.firstSeatElo(),
                ranked.repeats(),
                forfeits.all,
                forfeits.warnings,
                remarks);
    }

    private static List<Player> players(Tournament tournament, Audience audience) {
        List<Entrant> entrants = tournament.definition().entrants();
        return IntStream.range(0, entrants.size())
                .mapToObj(number ->
                        Player.of(entrants.get(number), tournament.departures().get(number), audience))
                .toList();
    }

    private static Standings empty(Definition definition) {
        return new Standings(definition.scoring(), definition.seats(), seat -> Rankings.of(definition, seat));
    }
}
