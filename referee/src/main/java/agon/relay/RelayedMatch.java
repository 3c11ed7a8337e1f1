package agon.relay;

import agon.clock.Clock;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.game.Moves;
import agon.match.Entrant;
import agon.match.Event;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Replay;
import agon.match.Seat;
import agon.match.Setup;
import agon.match.Step;
import agon.match.Transcript;
import agon.message.Forfeit;
import agon.message.Info;
import agon.message.Message;
import agon.spec.Origin;
import agon.spec.Spec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One match on a server, retold to a local player as its referee would tell it. */
final class RelayedMatch {
    private static final Logger LOG = LoggerFactory.getLogger(RelayedMatch.class);

    /** It is for the server to say when a move is late. */
    private static final Duration AMPLE_GRACE = Duration.ofMinutes(1);

    private final Game game;
    private final Player player;
    private final Consumer<Message> server;
    private final Seat seat;
    private final Replay position;
    private final Transcript transcript;

    /** Moves wait here for the next message, whose forfeits say how they are to be played. */
    private final List<String> moves;

    private int turns;
    private volatile long turnId;
    private volatile boolean failed;

    /** The {@code info.text} of the move that is about to be passed on. A program's stderr stays on this machine. */
    private volatile String text = "";

    RelayedMatch(Message.Start start, Game game, Player player, Consumer<Message> server) {
        this.game = game;
        this.player = player;
        this.server = server;
        List<Entrant> players = start.players().stream()
                .map(name -> new Entrant(name, new Spec("remote", name), Origin.NETWORK, TimeControl.NONE))
                .toList();
        Setup setup = new Setup(start.match(), game, start.position(), List.of(), 0, OptionalLong.empty(), players);
        position = new Replay(game, start.position());
        transcript = new Transcript(position);
        seat = new Seat(setup, start.seat(), start.seed(), transcript, this::pass);
        moves = new ArrayList<>(start.moves());
    }

    void ask(Message.Turn turn) {
        turnId = turn.id();
        if (failed) {
            server.accept(new Message.Resign(turn.id()));
            return;
        }
        catchUp(turn.last(), turn.faults());
        if (turns == 0) {
            player.start(seat);
        }
        Duration time = Duration.ofMillis(turn.timeMs());
        TimeControl control = turn.incrementMs() == null
                ? TimeControl.perMove(time)
                : TimeControl.clock(time, Duration.ofMillis(turn.incrementMs()));
        Clock clock = new Clock(control.withGrace(AMPLE_GRACE), time.toNanos(), AMPLE_GRACE.toNanos(), turns++);
        player.ask(new Step.Turn(seat.number(), position.state().copy(), clock));
        player.flush();
    }

    void end(Message.End end) {
        catchUp(end.last(), end.faults());
        player.end(new MatchRecord(transcript.plies(), end.scores(), transcript.faults(), 0, 0));
        player.flush();
    }

    void abandon() {
        player.abandon();
    }

    private void catchUp(List<String> last, List<Forfeit> forfeits) {
        moves.addAll(last);
        for (Forfeit forfeit : forfeits.subList(transcript.faults().size(), forfeits.size())) {
            playUpTo(forfeit.ply());
            transcript.add(new Fault(forfeit.seat(), Reason.of(forfeit.reason()), forfeit.ply(), forfeit.detail(), ""));
        }
        playUpTo(moves.size());
    }

    private void playUpTo(int count) {
        while (transcript.length() < count) {
            transcript.add(Ply.given(Moves.parseLegal(game, position.state(), moves.get(transcript.length()))));
        }
    }

    private void pass(Event event) {
        if (event instanceof Event.Logged logged) {
            text = logged.isStderr() ? text : logged.text();
            return;
        } else if (event instanceof Event.Moved moved) {
            Ply ply = moved.ply();
            Info info = new Info(ply.depth(), ply.value(), ply.nodes(), text);
            text = "";
            server.accept(new Message.Move(turnId, game.name(ply.move()), info));
            return;
        }
        failed = true;
        if (event instanceof Event.Failed failure) {
            LOG.warn("Resigning match {}: the agent {}", seat.setup().id(), failure.detail());
            failure.stderr().lines().forEach(line -> LOG.warn("    {}", line));
        } else if (event instanceof Event.Aborted aborted) {
            LOG.warn(
                    "Resigning match {}: {}", seat.setup().id(), aborted.cause().getMessage());
        }
        server.accept(new Message.Resign(turnId));
    }
}
