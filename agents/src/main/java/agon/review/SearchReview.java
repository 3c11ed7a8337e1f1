package agon.review;

import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.review.Judgement.Basis;
import agon.spec.Origin;
import agon.spec.Spec;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Judges moves with the champion. It goes over the whole match one ply deeper each time, until the time is up, so a
 * move and the champion's own are always compared at one depth, and a long match needs no time for each move.
 */
final class SearchReview {
    // What a move must give away: in a game of points, as a share of what it could expect, and in any other game, as a
    // share of the way from a win to a loss.
    private static final double MISTAKE = 0.05;
    private static final double BLUNDER = 0.25;

    /** A heuristic has no known range, so a win counts as this many times the largest value seen in the match. */
    private static final double WIN_FACTOR = 1.5;

    private static final double ROUNDING = 1e-9;
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    /** The champion's move, and what it and the move played are worth. */
    private record Comparison(int best, Prospect ofBest, Prospect ofPlayed) {}

    private final Game game;
    private final Scoring scoring;
    private final Catalog catalog;
    private final Budget deadline;
    private final Map<Integer, Comparison> byPly = new HashMap<>();

    /** Whether a deeper search saw nothing more, so that any loss of value is real. */
    private boolean isExhaustive;

    private double loss;
    private double win;

    SearchReview(Game game, Catalog catalog, Budget deadline) {
        this.game = game;
        this.catalog = catalog;
        this.deadline = deadline;
        scoring = game.traits().scoring();
    }

    /** Judges the first {@code count} moves of a match. The others only help to show the range of the champion's values. */
    List<Judgement> judgeTheFirst(int count, List<PlayedMove> match) {
        List<PlayedMove> moves = match.subList(0, count);
        List<PlayedMove> unforced =
                moves.stream().filter(played -> !isForced(played)).toList();
        if (!unforced.isEmpty() && count < match.size()) {
            compareAll(match.subList(count, match.size()), 1);
        }
        long nodes = 0;
        for (int depth = 1;
                depth <= Limits.MAX_DEPTH && !unforced.isEmpty() && !isExhaustive && !deadline.pastLimit();
                depth++) {
            long before = nodes;
            nodes = compareAll(unforced, depth);
            isExhaustive = !deadline.pastLimit() && nodes == before;
        }
        chooseScale();
        return moves.stream().map(this::judge).toList();
    }

    /** Returns the nodes that it took. The last moves come first, since they are the quickest to search. */
    private long compareAll(List<PlayedMove> moves, int depth) {
        Spec champion = Spec.parse("champion:depth=" + depth);
        Lookahead lookahead = new Lookahead(game, catalog.agent(champion, game, Origin.HERE), deadline);
        for (int i = moves.size() - 1; i >= 0 && !deadline.pastLimit(); i--) {
            Comparison comparison = compare(moves.get(i), lookahead);
            if (!deadline.pastLimit()) {
                byPly.put(moves.get(i).ply(), comparison);
            }
        }
        return lookahead.nodes();
    }

    private static Comparison compare(PlayedMove played, Lookahead lookahead) {
        State state = played.before();
        Decision decision = lookahead.decide(state);
        if (decision.move() == played.move() || decision.move() == State.NO_MOVE) {
            Prospect same = new Prospect(List.of(new Prospect.Branch(1, decision.value())));
            return new Comparison(played.move(), same, same);
        }
        return new Comparison(
                decision.move(), lookahead.prospect(state, decision.move()), lookahead.prospect(state, played.move()));
    }

    private void chooseScale() {
        DoubleSummaryStatistics seen = byPly.values().stream()
                .flatMap(comparison -> Stream.of(comparison.ofBest(), comparison.ofPlayed()))
                .flatMap(prospect -> prospect.branches().stream())
                .mapToDouble(Prospect.Branch::value)
                .filter(value -> Math.abs(value) <= Values.DECIDED)
                .summaryStatistics();
        double largest = Math.max(-seen.getMin(), seen.getMax());
        win = largest > 0 ? WIN_FACTOR * largest : 1;
        loss = scoring == Scoring.POINTS ? Math.min(0, seen.getMin()) : -win;
    }

    private Judgement judge(PlayedMove played) {
        String name = game.name(played.move());
        Comparison comparison = byPly.get(played.ply());
        if (comparison == null) {
            return isForced(played)
                    ? Judgement.ok(played, Basis.SEARCH, name + " is forced")
                    : Judgement.ok(played, Basis.NOTHING, name + " was not judged in the time");
        }
        // Between two certain results, the difference is a number of moves unless the results themselves differ.
        double gap = comparison.ofBest().certainResult() - comparison.ofPlayed().certainResult();
        boolean isWorseResult = gap > Short.MAX_VALUE;
        double cost =
                comparison.ofBest().mean(loss, win) - comparison.ofPlayed().mean(loss, win);
        if (!isWorseResult && !(cost > ROUNDING)) {
            return Judgement.ok(played, Basis.SEARCH, "no move was found better than " + name);
        }
        String best = game.name(comparison.best());
        String comment =
                name + " " + describe(comparison.ofPlayed()) + ", and " + best + " " + describe(comparison.ofBest());
        Verdict verdict = isWorseResult ? Verdict.BLUNDER : verdict(comparison, cost);
        return new Judgement(played, comparison.best(), verdict, Basis.SEARCH, cost, comment);
    }

    private Verdict verdict(Comparison comparison, double cost) {
        boolean isPoints = scoring == Scoring.POINTS;
        double expected = comparison.ofBest().mean(loss, win);
        double share = cost / (isPoints ? Math.max(Math.abs(expected), Math.abs(expected - cost)) : win - loss);
        if (share >= BLUNDER) {
            return Verdict.BLUNDER;
        }
        return isExhaustive || share >= MISTAKE ? Verdict.MISTAKE : Verdict.OK;
    }

    private String describe(Prospect prospect) {
        double result = prospect.certainResult();
        if (Double.isNaN(result)) {
            return "is worth "
                    + Values.describe(new BigDecimal(prospect.mean(loss, win))
                            .round(SHOWN_DIGITS)
                            .doubleValue());
        }
        return Values.describe(result).replace("win", "wins").replace("loss", "loses");
    }

    private boolean isForced(PlayedMove played) {
        return Moves.legal(game, played.before()).length == 1;
    }
}
