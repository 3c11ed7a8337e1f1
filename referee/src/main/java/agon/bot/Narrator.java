package agon.bot;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import agon.clock.Clock;
import agon.clock.TimeControl.Mode;
import agon.game.Game;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Seat;
import agon.match.Setup;
import agon.match.Step.Turn;
import agon.message.ErrorCode;
import agon.message.Forfeit;
import agon.message.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts one match into messages for one seat, so that {@code start.moves} and every {@code last} add up to it. */
public final class Narrator {
    private String spec = "";
    private int told;
    private int[] offered = {};
    private int offers;

    /** The message has only the opening, however late it is sent: an opponent may move while a program is still starting. */
    public Message start(Seat seat) {
        return start(seat, seat.transcript().openingLength());
    }

    /** Starts the match again for a bot that has reconnected, with every move so far. */
    Message restart(Seat seat) {
        return start(seat, seat.transcript().length());
    }

    private Message start(Seat seat, int moves) {
        Setup setup = seat.setup();
        List<String> players = new ArrayList<>(setup.seats().size());
        for (Entrant entrant : setup.seats()) {
            players.add(entrant.name());
        }
        told = 0;
        offered = Arrays.copyOf(offered, setup.game().traits().moveCodes());
        spec = setup.game().spec().withoutPaths().toString();
        return new Message.Start(
                setup.id(), spec, seat.number(), players, setup.position(), news(seat, moves), seat.seed());
    }

    /** Makes the message for a turn that was first sent {@code spentNanos} ago. */
    public Message turn(Seat seat, Turn turn, long id, long spentNanos) {
        Game game = seat.setup().game();
        Clock clock = turn.clock();
        offers = turn.state().moves(offered, 0);
        List<String> legal = new ArrayList<>(offers);
        for (int i = 0; i < offers; i++) {
            legal.add(game.name(offered[i]));
        }
        return new Message.Turn(
                id,
                seat.setup().id(),
                spec,
                seat.number(),
                game.view(turn.state()),
                legal,
                news(seat, seat.transcript().length()),
                clock.isTimed() ? NANOSECONDS.toMillis(Math.max(0, clock.leftNanos() - spentNanos)) : Integer.MAX_VALUE,
                clock.control().mode() == Mode.CLOCK
                        ? clock.control().increment().toMillis()
                        : null,
                forfeits(seat));
    }

    /** Whether a move was among the legal ones of the latest turn. */
    public boolean wasOffered(int move) {
        for (int i = 0; i < offers; i++) {
            if (offered[i] == move) {
                return true;
            }
        }
        return false;
    }

    public Message end(Seat seat, MatchRecord record) {
        String reason = record.reason().toString();
        List<String> last = news(seat, seat.transcript().length());
        return new Message.End(seat.setup().id(), seat.number(), record.scores(), reason, last, forfeits(seat));
    }

    Message abandoned(Seat seat) {
        String why = "the match was cut short, and counts against nobody";
        return new Message.Problem(
                ErrorCode.MATCH_ABANDONED.toString(), why, null, seat.setup().id());
    }

    private List<String> news(Seat seat, int upTo) {
        List<String> names = new ArrayList<>(upTo - told);
        while (told < upTo) {
            names.add(seat.setup().game().name(seat.transcript().ply(told++).move()));
        }
        return names;
    }

    private static List<Forfeit> forfeits(Seat seat) {
        List<Fault> faults = seat.transcript().faults();
        return faults.isEmpty()
                ? List.of()
                : faults.stream()
                        .map(fault -> fault.seat() == seat.number() ? fault : fault.forOthers())
                        .map(fault -> new Forfeit(fault.seat(), fault.reason().toString(), fault.ply(), fault.detail()))
                        .toList();
    }
}
