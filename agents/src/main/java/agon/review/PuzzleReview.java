package agon.review;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Resignation;
import agon.champion.Champions;
import agon.game.Game;
import agon.game.State;
import agon.planning.PlanFollower;
import agon.puzzle.MoveCosts;
import agon.review.Judgement.Basis;
import agon.spec.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Judges a puzzle's moves by what each adds to the cost of the champion's solution. */
final class PuzzleReview {
    /** The first move of a solution, and the cost of it all. The cost is infinite if there is none, and NaN if unknown. */
    private record Plan(int move, double cost) {
        static final Plan NONE = new Plan(State.NO_MOVE, Double.POSITIVE_INFINITY);
        static final Plan UNKNOWN = new Plan(State.NO_MOVE, Double.NaN);
    }

    private final Game game;
    private final Agent champion;
    private final Budget deadline;

    PuzzleReview(Game game, Catalog catalog, Budget deadline) {
        this.game = game;
        this.deadline = deadline;
        // The champion of an unmeasured puzzle may settle for any plan, by which no move could be judged.
        champion = catalog.agent(Champions.measured(game).orElse("astar"), game).create();
    }

    /** The last moves come first, since a puzzle is quickest to search near its end. */
    List<Judgement> judgeAll(List<PlayedMove> moves) {
        List<Judgement> judgements = new ArrayList<>();
        double costAfter = Double.NaN;
        for (int i = moves.size() - 1; i >= 0; i--) {
            PlayedMove played = moves.get(i);
            if (i == moves.size() - 1) {
                State end = played.before().copy();
                end.play(played.move());
                costAfter = solve(end).cost();
            }
            double costOfPlayed = MoveCosts.of(played.before(), played.move()) + costAfter;
            Plan best = solve(played.before().copy());
            judgements.add(judge(played, costOfPlayed, best));
            // A champion whose heuristic overestimates may do worse than the player did.
            costAfter = costOfPlayed < best.cost() ? costOfPlayed : best.cost();
        }
        Collections.reverse(judgements);
        return judgements;
    }

    private Plan solve(State state) {
        champion.reset(0);
        int first = State.NO_MOVE;
        double cost = 0;
        try {
            while (state.seat() == 0 && !deadline.pastLimit()) {
                int move = champion.decide(state, deadline).move();
                first = first == State.NO_MOVE ? move : first;
                cost += MoveCosts.of(state, move);
                state.play(move);
            }
        } catch (Resignation resigned) {
            return PlanFollower.UNSOLVABLE.equals(resigned.getMessage()) ? Plan.NONE : Plan.UNKNOWN;
        }
        if (state.seat() != State.OVER) {
            return Plan.UNKNOWN;
        }
        return state.score(0) > 0 ? new Plan(first, cost) : Plan.NONE;
    }

    private Judgement judge(PlayedMove played, double costOfPlayed, Plan best) {
        String name = game.name(played.move());
        if (best.move() == played.move() || MoveCosts.rounded(costOfPlayed) <= MoveCosts.rounded(best.cost())) {
            return Judgement.ok(played, Basis.SEARCH, "no move was found better than " + name);
        }
        double extra = costOfPlayed - best.cost();
        if (Double.isNaN(extra)) {
            return Judgement.ok(played, Basis.NOTHING, name + " was not judged in the time");
        }
        String better = game.name(best.move());
        if (Double.isInfinite(extra)) {
            String comment = name + " leaves no solution, unlike " + better;
            return new Judgement(played, best.move(), Verdict.BLUNDER, Basis.SEARCH, 0, comment);
        }
        double shown = MoveCosts.rounded(extra);
        String comment = name + (played.before() instanceof MoveCosts ? " costs " : " takes ") + Numbers.plain(shown)
                + " more to solve than " + better;
        return new Judgement(played, best.move(), Verdict.MISTAKE, Basis.SEARCH, shown, comment);
    }
}
