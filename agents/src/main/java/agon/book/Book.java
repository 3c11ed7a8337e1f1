package agon.book;

import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.search.PositionKeys;
import agon.solve.Outcome;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Moves for known positions. Both a position and the one to move to are held by {@link PositionKeys#canonical}, so one
 * entry serves every rotation and reflection, and no move ever has to be turned round.
 */
public final class Book {
    public static final Book EMPTY = new Book(Map.of());

    /** {@code outcome} is for the seat that moves, and null unless it was proved. */
    public record Advice(int move, @Nullable Outcome outcome) {}

    record Entry(long successor, @Nullable Outcome outcome) {}

    private final Map<Long, Entry> entries;
    private final boolean solved;

    Book(Map<Long, Entry> entries) {
        this.entries = entries;
        solved = entries.values().stream().anyMatch(entry -> entry.outcome() != null);
    }

    public Optional<Advice> find(Game game, State state) {
        Entry entry = entries.isEmpty() ? null : entries.get(PositionKeys.canonical(game, state));
        if (entry == null) {
            return Optional.empty();
        }
        for (int move : Moves.legal(game, state)) {
            state.play(move);
            long reached = PositionKeys.canonical(game, state);
            state.undo();
            if (reached == entry.successor()) {
                return Optional.of(new Advice(move, entry.outcome()));
            }
        }
        return Optional.empty();
    }

    /** Whether the solver made this book, and so can be expected to take over where it ends. */
    public boolean isSolved() {
        return solved;
    }
}
