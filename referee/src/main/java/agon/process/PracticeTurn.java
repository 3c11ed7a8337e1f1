package agon.process;

import agon.clock.Clock;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.match.Event;
import agon.match.Player;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Seat;
import agon.match.Setup;
import agon.match.Step;
import agon.match.Transcript;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;

/**
 * One turn with ample grace, for a new process of a program that loads or compiles something on its first move. Without
 * it, each time-out would start the program cold again, and it would lose every match.
 *
 * <p>The position depends on the game alone. The program learns nothing of the match that awaits it, so the time is
 * worth no more than the time before its {@code hello}.
 */
final class PracticeTurn {
    private static final Duration GRACE = Duration.ofSeconds(5);

    /** No stored match has this number. */
    private static final long MATCH = 0;

    private static final int MOST_PLIES = 12;

    private PracticeTurn() {}

    /** Completes with whether the program answered. The practice match is then abandoned. */
    static CompletableFuture<Boolean> play(Program program, Seat real) {
        Game game = real.setup().game();
        SplittableRandom random = new SplittableRandom(MOST_PLIES);
        String position = game.drawPosition(random).orElse(null);
        State state = Moves.reach(game, position, List.of());
        List<Integer> opening = playRandomly(game, state, random);
        if (state.seat() < 0) {
            return CompletableFuture.completedFuture(true);
        }
        Transcript transcript = new Transcript();
        opening.forEach(move -> transcript.add(Ply.given(move)));
        Setup setup = new Setup(
                MATCH,
                game,
                position,
                opening,
                0,
                OptionalLong.empty(),
                real.setup().seats());

        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        Player bot = program.conversation().reserve(answered);
        bot.start(new Seat(setup, state.seat(), 0, transcript, event -> {
            if (!(event instanceof Event.Logged)) {
                answered.complete(!(event instanceof Event.Failed failed && failed.reason() == Reason.TIMEOUT));
            }
        }));
        bot.ask(new Step.Turn(
                state.seat(), state, Clock.start(real.entrant().time().withGrace(GRACE))));
        program.stderr().attend();
        program.flush();
        var unused = program.ended().thenRun(() -> answered.complete(false));
        return answered.whenComplete((hasAnswered, failure) -> bot.abandon());
    }

    /** Plays some way into a match, and then back to the latest position in which a seat has a choice. */
    private static List<Integer> playRandomly(Game game, State state, SplittableRandom random) {
        int[] scratch = new int[game.traits().moveCodes()];
        List<Integer> moves = new ArrayList<>();
        int wanted = Math.min(MOST_PLIES, game.traits().typicalMoves());
        while (state.seat() == State.CHANCE || (state.seat() != State.OVER && moves.size() < wanted)) {
            moves.add(Moves.random(state, scratch, random));
            state.play(moves.get(moves.size() - 1));
        }
        while (!moves.isEmpty() && (state.seat() < 0 || state.moves(scratch, 0) == 1)) {
            moves.remove(moves.size() - 1);
            state.undo();
        }
        return moves;
    }
}
