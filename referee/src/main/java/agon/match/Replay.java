package agon.match;

import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.review.PlayedMove;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The position of a match that is being watched or was recorded. Moves alone don't give it: a forfeit can change it. */
public final class Replay implements Watcher {
    private final Game game;
    private final State state;
    private final SolutionCost cost;

    public Replay(Game game, @Nullable String position) {
        this.game = game;
        this.state = Moves.reach(game, position, List.of());
        this.cost = new SolutionCost(game, state);
    }

    /** Tells a watcher of a recorded match, in the order in which things happened. */
    public static void tell(List<Ply> plies, List<Fault> faults, Watcher watcher) {
        int told = 0;
        for (Fault fault : faults) {
            plies.subList(told, fault.ply()).forEach(watcher::moved);
            told = fault.ply();
            watcher.forfeited(fault);
        }
        plies.subList(told, plies.size()).forEach(watcher::moved);
    }

    /** The moves that players chose. It leaves out the opening, chance, and the moves made for a seat after its forfeit. */
    public static List<PlayedMove> chosenMoves(
            Game game, @Nullable String position, List<Ply> plies, List<Fault> faults) {
        List<PlayedMove> moves = new ArrayList<>();
        Replay replay = new Replay(game, position);
        tell(plies, faults, new Watcher() {
            private int told;

            @Override
            public void moved(Ply ply) {
                if (ply.seat() != Ply.NOBODY) {
                    moves.add(new PlayedMove(told, replay.state().copy(), ply.move()));
                }
                told++;
                replay.moved(ply);
            }

            @Override
            public void forfeited(Fault fault) {
                replay.forfeited(fault);
            }
        });
        return moves;
    }

    /** Returns the current position, which changes as the match goes on. */
    public State state() {
        return state;
    }

    /** The cost so far, as in {@link MatchRecord}. */
    public @Nullable Double cost() {
        return cost.total();
    }

    @Override
    public void moved(Ply ply) {
        cost.add(ply);
        state.play(ply.move());
    }

    @Override
    public void forfeited(Fault fault) {
        Forfeits.playsOn(game, state, fault.seat());
    }
}
