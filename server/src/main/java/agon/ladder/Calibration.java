package agon.ladder;

import agon.definition.Definition;
import agon.definition.ScheduleKind;
import agon.match.Entrant;
import agon.schedule.Fixture;
import agon.schedule.Schedule;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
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

    Optional<Fixture> next() {
        if (due.isEmpty() && schedule != null) {
            due.addAll(schedule.next());
        }
        return Optional.ofNullable(due.poll())
                .map(fixture -> new Fixture(
                        fixture.number(),
                        fixture.round(),
                        fixture.players().stream().map(agents::get).toList()));
    }
}
