package agon.command;

import agon.agent.Catalog;
import agon.agent.Decision;
import agon.clock.Clock;
import agon.clock.TimeControl;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Event;
import agon.match.Player;
import agon.match.Ply;
import agon.match.Seat;
import agon.match.Setup;
import agon.match.Step;
import agon.match.Transcript;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.terminal.Commentary;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * What a program answered when it was asked for one move. Each question gets a new process.
 *
 * @param log its stderr and {@code info.text}
 */
record ProgramAnalysis(Decision decision, double millis, String log) {
    /** A late answer still helps whoever is looking for a bug, and shows its time. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    /** Throws {@link BadInput} with the program's stderr if it gives no legal move. */
    static ProgramAnalysis of(Spec program, Query query, Duration time, long seed, Catalog catalog) {
        History history = query.history();
        Entrant entrant = new Entrant(
                "program", program, Origin.HERE, TimeControl.perMove(time).withGrace(GRACE));
        List<Entrant> seats = Collections.nCopies(query.game().seats(), entrant);
        Setup setup = new Setup(0, query.game(), history.position(), List.of(), seed, OptionalLong.empty(), seats);
        Transcript transcript = new Transcript();
        history.plies().forEach(ply -> transcript.add(Ply.given(ply.move())));
        history.faults().forEach(fault -> transcript.add(fault.forOthers()));

        StringJoiner log = new StringJoiner("\n");
        CompletableFuture<Event> answer = new CompletableFuture<>();
        int seat = query.state().seat();
        try (LocalArena arena = new LocalArena(catalog, 1)) {
            Player player = arena.player(query.game(), entrant);
            player.start(new Seat(setup, seat, setup.seedOf(seat), transcript, event -> {
                if (event instanceof Event.Logged logged) {
                    log.add(logged.text().stripTrailing());
                } else {
                    answer.complete(event);
                }
            }));
            player.ask(new Step.Turn(seat, query.state(), Clock.start(entrant.time())));
            player.flush();
            Event event = answer.join();
            player.abandon();
            return of(event, log.toString());
        }
    }

    /** The lines of a log, indented and safe for a terminal. */
    static String indented(String log) {
        return log.lines().map(line -> "\n  " + Commentary.plain(line)).collect(Collectors.joining());
    }

    private static ProgramAnalysis of(Event answer, String log) {
        if (answer instanceof Event.Failed failed) {
            throw new BadInput("the program " + Commentary.plain(failed.detail()) + indented(failed.stderr()));
        } else if (answer instanceof Event.Aborted aborted) {
            throw new BadInput(String.valueOf(aborted.cause().getMessage()), aborted.cause());
        }
        Ply ply = ((Event.Moved) answer).ply();
        Decision decision = new Decision(ply.move(), ply.value(), ply.depth(), ply.nodes(), List.of(ply.move()));
        return new ProgramAnalysis(decision, Math.ceil(ply.nanos() / 1e3) / 1e3, log);
    }
}
