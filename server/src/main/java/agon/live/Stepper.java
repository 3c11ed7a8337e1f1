package agon.live;

import agon.game.Game;
import agon.game.State;
import agon.match.Fault;
import agon.match.Ply;
import agon.match.Replay;
import agon.match.Watcher;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Replays a match and counts its {@link MatchStep steps}. It draws only some, since a board costs far more than a move. */
final class Stepper implements Watcher {
    final List<MatchStep> steps = new ArrayList<>();
    final List<MatchExcerpt.Forfeit> faults = new ArrayList<>();

    private final Game game;
    private final Replay replay;
    private final int from;
    private final int to;
    private final List<String> moves = new ArrayList<>();
    private Ply choice = Ply.given(State.NO_MOVE);
    private int count;
    private int plies;

    /** Draws the steps from {@code from} up to, and without, {@code to}. */
    Stepper(Recording match, int from, int to) {
        this.from = from;
        this.to = to;
        game = match.game();
        replay = new Replay(game, match.position());
        if (match.isWithheld()) {
            match.faults().forEach(this::note);
            return;
        }
        Replay.tell(match.plies(), match.faults(), this);
        // A live match may be caught between a move and the chance that follows it.
        if (count == 0 || match.isOver() || replay.state().seat() != State.CHANCE) {
            endStep();
        }
    }

    @Nullable
    Double cost() {
        return replay.cost();
    }

    int count() {
        return count;
    }

    @Override
    public void moved(Ply ply) {
        if (replay.state().seat() != State.CHANCE) {
            endStep();
            choice = ply;
        }
        moves.add(game.name(ply.move()));
        plies++;
        replay.moved(ply);
    }

    @Override
    public void forfeited(Fault fault) {
        note(fault);
        replay.forfeited(fault);
    }

    private void note(Fault fault) {
        faults.add(new MatchExcerpt.Forfeit(
                fault.seat(), fault.reason().toString(), fault.forOthers().detail(), count));
    }

    private void endStep() {
        if (count >= from && count < to) {
            State state = replay.state();
            int number = count == 0 ? 0 : plies - moves.size() + 1;
            steps.add(MatchStep.of(number, game.view(state), state.seat(), List.copyOf(moves), choice));
        }
        moves.clear();
        count++;
    }
}
