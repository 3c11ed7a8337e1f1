package agon.ladder;

import agon.definition.Definition;
import agon.definition.ScheduleKind;
import agon.match.Entrant;
import agon.schedule.Fixture;
import agon.schedule.Schedule;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The round robin among a ladder's own agents, which settles their ratings. */
final class Calibration {
    /** Their entries' numbers. */
    final List<Integer> agents;

    private final @Nullable Schedule schedule;
    private final Queue<Fixture> due = new ArrayDeque<>();

    Calibration(Definition ladder) {
        List<Entrant> entrants = ladder.entrants();
        agents = IntStream.range(0, entrants.size())
                .filter(number -> entrants.get(number).kind() != Entrant.Kind.REMOTE)
                .boxed()
                .toList();
        schedule = agents.size() < ladder.seats()
                ? null
                : Schedule.of(new Definition(
                        ladder.name(),
                        ladder.game(),
                        ladder.seats(),
                        ladder.scoring(),
                        ScheduleKind.ROUND_ROBIN,
                        ladder.rounds(),
                        agents.stream().map(entrants::get).toList(),
                        ladder.seed(),
                        ladder.openingPlies(),
                        ladder.openings(),
                        null,
                        ladder.concurrency(),
                        ladder.patience(),
                        null));
    }

    long size() {
        return schedule == null ? 0 : schedule.planned();
    }

    /** Passes over the fixtures that an earlier server played, which it did in order. */
    void resume(Store store, Tournament ladder) {
        long played = store.matches().usedIds(ladder.firstMatch(), size());
        for (long fixture = 0; fixture < played; fixture++) {
            next(agent -> true);
        }
    }

    /** The next fixture of those whose players may all play. */
    Optional<Fixture> next(IntPredicate mayPlay) {
        while (schedule != null && (!due.isEmpty() || due.addAll(schedule.next()))) {
            Fixture fixture = due.remove();
            List<Integer> players = fixture.players().stream().map(agents::get).toList();
            if (players.stream().allMatch(mayPlay::test)) {
                return Optional.of(new Fixture(fixture.number(), fixture.round(), players));
            }
        }
        return Optional.empty();
    }
}
