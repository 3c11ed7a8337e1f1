package agon.review;

import agon.agent.Budget;
import agon.agent.Stopwatch;
import agon.book.Book;
import agon.book.BookFile;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.review.Judgement.Basis;
import agon.solve.Outcome;
import agon.solve.Solution;
import agon.solve.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Judges moves with the solver. A blunder turns a win into a draw or a loss, or a draw into a loss. */
final class ProofReview {
    private static final long SOLVER_MEMORY = 64 << 20;

    private static final int LISTING_PART = 10;

    /** A comment names the moves that keep the result if there are no more than this. */
    private static final int MOST_NAMED = 3;

    /** What was played led to {@code outcome}, and {@code best} was possible. */
    private record Proof(PlayedMove played, Outcome outcome, Solution best) {}

    private final Game game;
    private final Book book;
    private final Solver solver;

    ProofReview(Game game) {
        this.game = game;
        book = BookFile.bundled(game);
        solver = new Solver(game, SOLVER_MEMORY, 1);
    }

    /** Judges as many of the last moves as the budget allows. Each proof reuses those of the moves after it. */
    List<Judgement> judgeTheLast(List<PlayedMove> moves, Budget budget) {
        solver.start(budget, Long.MAX_VALUE);
        List<Proof> proofs = new ArrayList<>();
        for (int i = moves.size() - 1; i >= 0; i--) {
            Optional<Proof> proof = prove(moves.get(i));
            if (proof.isEmpty()) {
                break;
            }
            proofs.add(proof.get());
        }
        // Listing every better move matters less than a proof, so it comes afterwards and gets little time.
        solver.start(Budget.perMove(budget.limitNanos() / LISTING_PART, Stopwatch.start()), Long.MAX_VALUE);
        List<Judgement> judgements = new ArrayList<>();
        proofs.forEach(proof -> judgements.add(judge(proof)));
        Collections.reverse(judgements);
        return judgements;
    }

    private Optional<Proof> prove(PlayedMove played) {
        return solver.outcomeOf(played.before(), played.move()).flatMap(outcome -> {
            Optional<Solution> best =
                    outcome == Outcome.WIN ? Optional.of(new Solution(outcome, played.move())) : solve(played.before());
            return best.map(solution -> new Proof(played, outcome, solution));
        });
    }

    /** The first positions take the solver longest, and a solved book has them. */
    private Optional<Solution> solve(State state) {
        return book.find(game, state)
                .flatMap(advice ->
                        Optional.ofNullable(advice.outcome()).map(known -> new Solution(known, advice.move())))
                .or(() -> solver.solve(state));
    }

    private Judgement judge(Proof proof) {
        PlayedMove played = proof.played();
        String effect = game.name(played.move()) + " " + verb(proof.outcome());
        if (proof.outcome() == proof.best().outcome()) {
            return Judgement.ok(
                    played, Basis.PROOF, effect + (proof.outcome() == Outcome.LOSS ? ", as every move does" : ""));
        }
        return new Judgement(
                played, proof.best().move(), Verdict.BLUNDER, Basis.PROOF, 0, effect + ", " + better(proof));
    }

    private String better(Proof proof) {
        String verb = verb(proof.best().outcome());
        List<String> all = solver.movesKeeping(
                        proof.played().before(), proof.best().outcome())
                .map(moves -> Moves.names(game, moves))
                .orElse(List.of());
        if (all.isEmpty() || all.size() > MOST_NAMED) {
            return "and " + game.name(proof.best().move()) + " " + verb;
        }
        return "and only " + String.join(" or ", all) + " " + verb;
    }

    private static String verb(Outcome outcome) {
        return outcome == Outcome.LOSS ? "loses" : outcome.word() + "s";
    }
}
