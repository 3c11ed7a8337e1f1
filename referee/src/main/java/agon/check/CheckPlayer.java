package agon.check;

import agon.game.Moves;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Reason;
import agon.match.Seat;
import agon.match.Step;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A seat in a check's match. It is either the bot's, cut short after some turns, or else is played at random. */
final class CheckPlayer implements Player {
    /** Enough to show how a bot behaves, even in a game of thousands of moves. */
    private static final int MOST_TURNS = 25;

    private final SplittableRandom random = new SplittableRandom(1);
    private final @Nullable Player bot;
    private @Nullable Seat seat;

    CheckPlayer(@Nullable Player bot) {
        this.bot = bot;
    }

    @Override
    public void start(Seat given) {
        seat = given;
        if (bot != null) {
            bot.start(given);
        }
    }

    @Override
    public void ask(Step.Turn turn) {
        Seat mine = Objects.requireNonNull(seat);
        if (bot == null) {
            int[] scratch = new int[mine.setup().game().traits().moveCodes()];
            mine.move(Moves.random(turn.state(), scratch, random), 0, 0, Double.NaN, 0);
        } else if (turn.clock().moves() == MOST_TURNS) {
            mine.forfeit(Reason.RESIGN, "the check has seen enough", "");
        } else {
            bot.ask(turn);
        }
    }

    @Override
    public void end(MatchRecord record) {
        if (bot != null) {
            bot.end(record);
        }
    }

    @Override
    public void abandon() {
        if (bot != null) {
            bot.abandon();
        }
    }
}
