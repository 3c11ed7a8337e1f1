package agon.bot;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import agon.clock.Clock;
import agon.clock.TimeControl.Mode;
import agon.game.Game;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Seat;
import agon.match.Setup;
import agon.match.Step.Turn;
import agon.match.Watcher;
import agon.message.ErrorCode;
import agon.message.Forfeit;
import agon.message.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts one match into messages for one seat, so that {@code start.moves} and every {@code last} add up to it. */
public final class Narrator implements Watcher {
    private final List<Ply> plies = new ArrayList<>();
    private final List<Forfeit> faults = new ArrayList<>();
    private String spec = "";
    private int told;
    private int[] offered = {};
    private int offers;

    @Override
    public void moved(Ply ply) {
        plies.add(ply);
    }

    @Override
    public void forfeited(Fault fault) {
        faults.add(new Forfeit(fault.seat(), fault.reason().toString(), fault.ply(), fault.detail()));
    }

    public Message start(Seat seat) {
        Setup setup = seat.setup();
        List<String> players = setup.seats().stream().map(Entrant::name).toList();
        told = 0;
        offered = Arrays.copyOf(offered, setup.game().traits().moveCodes());
        spec = setup.game().spec().toString();
        return new Message.Start(setup.id(), spec, seat.number(), players, setup.position(), news(setup.game()));
    }

    /** A turn that was first sent {@code spentNanos} ago. */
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
                news(game),
                clock.isTimed() ? NANOSECONDS.toMillis(Math.max(0, clock.leftNanos() - spentNanos)) : Integer.MAX_VALUE,
                clock.control().mode() == Mode.CLOCK
                        ? clock.control().increment().toMillis()
                        : null,
                List.copyOf(faults));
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
        Setup setup = seat.setup();
        String reason = record.reason().toString();
        return new Message.End(setup.id(), seat.number(), record.scores(), reason, news(setup.game()), faults);
    }

    Message abandoned(Seat seat) {
        String why = "the match was cut short, and counts against nobody";
        return new Message.Problem(
                ErrorCode.MATCH_ABANDONED.toString(), why, null, seat.setup().id());
    }

    private List<String> news(Game game) {
        List<String> names = new ArrayList<>(plies.size() - told);
        while (told < plies.size()) {
            names.add(game.name(plies.get(told++).move()));
        }
        return names;
    }
}
