package agon.exec;

import agon.game.Moves;
import agon.game.Playouts;
import agon.game.State;
import agon.puzzle.MoveCosts;
import java.util.Arrays;
import java.util.SplittableRandom;

/** A walk among the {@link ExecNode}s of a game. Moving asks the rules nothing: only a question about the position does. */
final class ExecState implements State, MoveCosts, Playouts {
    private final ExecGame game;
    private ExecNode node;

    /**
     * The details that were wanted since the rules were last asked. A search wants the same ones at one position after
     * another, so asking for them in advance saves a second request.
     */
    private int recentDetails;

    ExecState(ExecGame game, ExecNode node) {
        this.game = game;
        this.node = node;
    }

    ExecNode node() {
        return node;
    }

    RulesAnswer answer(Detail detail) {
        RulesAnswer answer = answer(detail.bit);
        recentDetails |= detail.bit;
        return answer;
    }

    double feature(String name, int seat) {
        Double value = answer(Detail.FEATURES).features().get(seat).get(name);
        if (value == null) {
            throw game.pool().failure(node, "the features lack " + name + ", which they have at the start");
        }
        return value;
    }

    @Override
    public int seat() {
        return answer(0).seat();
    }

    @Override
    public int moves(int[] out, int from) {
        int[] legal = answer(0).legal();
        System.arraycopy(legal, 0, out, from, legal.length);
        return from + legal.length;
    }

    @Override
    public double probability(int move) {
        return answer(0).weight(move);
    }

    @Override
    public double cost(int move) {
        return seat() == CHANCE ? 0 : answer(0).weight(move);
    }

    @Override
    public void play(int move) {
        node = game.child(node, move);
    }

    @Override
    public void undo() {
        node = node.parent();
    }

    @Override
    public long key() {
        return answer(Detail.KEY).key();
    }

    @Override
    public double score(int seat) {
        return answer(0).scores()[seat];
    }

    @Override
    public State copy() {
        return new ExecState(game, node);
    }

    @Override
    public int movesLeft() {
        return game.pool().hello().mostMoves() - node.depth;
    }

    @Override
    public int playOut(long seed, int leastPlies, int mostPlies, double[] scores) {
        RulesHello hello = game.pool().hello();
        int longest = Math.min(mostPlies, movesLeft());
        if (hello.playouts() && seat() != OVER && longest > 0) {
            return game.pool().playOut(node, seed, leastPlies, longest, scores);
        }
        State walker = copy();
        SplittableRandom random = new SplittableRandom(seed);
        int[] scratch = new int[RulesAnswer.MOST_LEGAL];
        int plies = 0;
        for (; plies < longest && walker.seat() != OVER; plies++) {
            walker.play(Moves.random(walker, scratch, random));
        }
        Arrays.setAll(scores, walker::score);
        return plies;
    }

    private RulesAnswer answer(int details) {
        RulesAnswer known = node.answer;
        if (known != null && (known.details() & details) == details) {
            return known;
        }
        int wanted = details | (known == null ? recentDetails : known.details());
        recentDetails = 0;
        return game.learn(node, wanted);
    }
}
