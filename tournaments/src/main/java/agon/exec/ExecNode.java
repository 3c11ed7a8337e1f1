package agon.exec;

import agon.game.State;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A position, known by the moves that lead to it, with what the rules have said of it so far. Threads share it. A process
 * may forget any position, since it can be told the moves again.
 */
final class ExecNode {
    final @Nullable ExecNode parent;
    final int move;
    final int depth;

    volatile @Nullable RulesAnswer answer;

    /** Makes the start of a game. */
    ExecNode() {
        this(null, State.NO_MOVE);
    }

    ExecNode(@Nullable ExecNode parent, int move) {
        this.parent = parent;
        this.move = move;
        depth = parent == null ? 0 : parent.depth + 1;
    }

    /** When two threads have asked at once, neither loses a detail that it has counted on. */
    synchronized void remember(RulesAnswer newer) {
        RulesAnswer known = answer;
        if (known == null || (newer.details() & known.details()) == known.details()) {
            answer = newer;
        }
    }

    /** The moves that lead here from an ancestor at this depth. */
    List<String> movesFrom(int ancestorDepth, MoveNames names) {
        String[] moves = new String[depth - ancestorDepth];
        for (ExecNode node = this; node.depth > ancestorDepth; node = node.parent()) {
            moves[node.depth - ancestorDepth - 1] = names.name(node.move);
        }
        return Arrays.asList(moves);
    }

    ExecNode parent() {
        return Objects.requireNonNull(parent);
    }
}
