package agon.solve;

import agon.agent.Budget;
import agon.agent.Meter;
import agon.agent.Stopwatch;
import agon.game.ExactKeys;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.search.BusyPositions;
import agon.search.Helpers;
import agon.search.PositionKeys;
import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Proves who wins. Questions are asked by one thread, within the budget of the latest {@link #start}, and each profits
 * from what earlier ones proved. An answer is empty if the budget ran out first.
 */
public final class Solver {
    /** A move being tried, with its place in the order of the moves, as in 3 of 17. */
    public record Step(int move, int number, int of) {}

    private static final int REPORTED_PLIES = 4;

    private final Game game;
    private final int threads;
    private final ProofTable table;
    private final @Nullable BusyPositions busy;
    private final Meter meter;
    private final Prover prover;
    private long helpersNodes;

    public Solver(Game game, long memoryBytes, int threads) {
        if (!suits(game)) {
            throw new BadInput("only a game of two seats, with a winner and without chance, can be solved; "
                    + game.spec().withoutPaths() + " is not one. 'analyze' gives the value of a position in any game");
        }
        this.game = game;
        meter = new Meter(game);
        this.threads = threads;
        table = new ProofTable(game.exactKeys().map(ExactKeys::words).orElse(1), memoryBytes, threads > 1);
        busy = threads > 1 ? new BusyPositions() : null;
        prover = new Prover(game, table, busy, meter);
        start(Budget.unlimited(), Long.MAX_VALUE);
    }

    public static boolean suits(Game game) {
        return game.seats() == 2 && !game.traits().chance() && game.traits().scoring() == Scoring.SHARES;
    }

    /** Sets what the following questions may spend between them. {@code maxNodes} binds the asking thread only. */
    public void start(Budget budget, long maxNodes) {
        meter.start(budget, maxNodes);
        helpersNodes = 0;
    }

    /** The positions visited since {@link #start}. Those of helper threads are added when a question has been answered. */
    public long nodes() {
        return meter.nodes() + helpersNodes;
    }

    /** The first few moves of the line that is being proved, or that was when the budget ran out. */
    public List<Step> path() {
        return prover.steps(REPORTED_PLIES);
    }

    public void forget() {
        table.clear();
        prover.forget();
    }

    /** For a position in which a seat is to move. */
    public Optional<Solution> solve(State state) {
        return ask(state, (asked, own) -> asked.solve(own, null));
    }

    /** The same, going on from what a journal of this position holds, and adding to it. */
    public Optional<Solution> solve(State state, ProofJournal journal) {
        ExactKeys keys = game.exactKeys()
                .orElseThrow(() -> new BadInput("this game has no exact keys, so its proofs can't be saved"));
        long[] key = new long[keys.words()];
        journal.open((moves, fact) -> {
            State reached = state.copy();
            moves.forEach(move -> reached.play(Moves.parseLegal(game, reached, move)));
            if (reached.seat() == State.OVER) {
                throw new BadInput("the match is over after these moves");
            }
            keys.write(reached, key);
            table.put(key, fact, Long.MAX_VALUE);
        });
        return ask(state, (asked, own) -> asked.solve(own, journal));
    }

    /** What a legal move leads to, for the seat that makes it. */
    public Optional<Outcome> outcomeOf(State state, int move) {
        return ask(state, (asked, own) -> asked.outcomeOf(own, move));
    }

    /** Every legal move that leads to the outcome, which must be the best that the position allows. */
    public Optional<int[]> movesKeeping(State state, Outcome outcome) {
        Map<Long, Optional<Outcome>> byPosition = new HashMap<>();
        int[] kept = IntStream.of(Moves.legal(game, state))
                .filter(move -> outcome == Outcome.LOSS
                        || byPosition
                                .computeIfAbsent(keyAfter(state, move), key -> outcomeOf(state, move))
                                .equals(Optional.of(outcome)))
                .toArray();
        return meter.stopped() ? Optional.empty() : Optional.of(kept);
    }

    private long keyAfter(State state, int move) {
        state.play(move);
        long key = PositionKeys.canonical(game, state);
        state.undo();
        return key;
    }

    private <T> Optional<T> ask(State state, BiFunction<Prover, State, T> question) {
        List<ToLongFunction<Stopwatch>> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            State own = state.copy();
            helpers.add(stopwatch -> {
                Meter ownMeter = new Meter(game);
                ownMeter.start(Budget.unlimited(stopwatch), Long.MAX_VALUE);
                T unused = question.apply(new Prover(game, table, busy, ownMeter), own);
                return ownMeter.nodes();
            });
        }
        Helpers.Helped<T> helped = Helpers.run(() -> question.apply(prover, state), helpers);
        helpersNodes += helped.nodes();
        return meter.stopped() ? Optional.empty() : Optional.of(helped.answer());
    }
}
