package agon.command;

import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.match.Fault;
import agon.match.Ply;
import agon.match.Replay;
import agon.match.Watcher;
import agon.spec.BadInput;
import agon.store.StoredMatch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position, with the play that led to it. Forfeits are part of that, since they can take a seat off the board.
 *
 * @param position where play began, or null for the game's own start
 */
record History(Game game, @Nullable String position, List<Ply> plies, List<Fault> faults) {
    static History start(Game game, @Nullable String position) {
        return new History(game, position, List.of(), List.of());
    }

    static History of(StoredMatch match, Catalog catalog) {
        Game game = catalog.game(match.game());
        return new History(game, match.position(), match.pliesIn(game), match.faults());
    }

    /** The first moves. A forfeit that ended the match is left out, so that its position can be played again. */
    History upTo(int count) {
        List<Fault> before = faults.stream()
                .filter(fault -> fault.ply() <= count && fault.ply() < plies.size())
                .toList();
        return new History(game, position, plies.subList(0, count), before);
    }

    /** Plays on with named moves, or throws {@link BadInput} at one that is not legal. */
    History then(List<String> moves) {
        State state = state();
        List<Ply> longer = new ArrayList<>(plies);
        for (String name : moves) {
            int move = BadInput.at("move " + (longer.size() + 1), () -> Moves.parseLegal(game, state, name));
            state.play(move);
            longer.add(Ply.given(move));
        }
        return new History(game, position, longer, faults);
    }

    State state() {
        Replay replay = new Replay(game, position);
        tell(replay);
        return replay.state();
    }

    void tell(Watcher watcher) {
        Replay.tell(plies, faults, watcher);
    }
}
