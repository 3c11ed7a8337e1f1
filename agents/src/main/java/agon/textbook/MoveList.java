package agon.textbook;

import agon.agent.Meter;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.Iterator;

/**
 * The legal moves of one ply, for a single pass of a for-each loop. Each move that it hands out counts as a node, and
 * it hands out none once the meter has stopped. It is reused, so that a search allocates nothing.
 */
@SuppressWarnings("IterableAndIterator") // Each filling is looped over once.
final class MoveList implements Iterable<Integer>, Iterator<Integer> {
    private final Meter meter;
    private final int[] moves;
    private int count;
    private int next;

    MoveList(Game game, Meter meter) {
        this.meter = meter;
        moves = new int[game.traits().moveCodes()];
    }

    /** Fills the list for a position. */
    MoveList of(State state) {
        count = state.moves(moves, 0);
        next = 0;
        return this;
    }

    MoveList withFirst(int move) {
        Moves.putFirst(move, moves, count);
        return this;
    }

    @Override
    public Iterator<Integer> iterator() {
        return this;
    }

    @Override
    public boolean hasNext() {
        return next < count && meter.mayVisit();
    }

    @Override
    public Integer next() {
        meter.add(1);
        return moves[next++];
    }
}
