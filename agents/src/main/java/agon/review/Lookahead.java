package agon.review;

import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.review.Prospect.Branch;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Values moves with one agent in every seat. An agent gives a value only for the seat to move, so a move is followed
 * until its seat is on turn again. That holds for any number of seats, and whether or not their scores are opposed.
 */
final class Lookahead {
    /** Chance is drawn instead of being listed where the list would have more branches than this. */
    private static final int MOST_BRANCHES = 64;

    private final Game game;
    private final Values values;
    private final List<Agent> agents;
    private final Budget deadline;
    private final SplittableRandom random = new SplittableRandom(0);
    private long nodes;

    /** After the deadline, the answers mean nothing. */
    Lookahead(Game game, AgentFactory factory, Budget deadline) {
        this.game = game;
        this.deadline = deadline;
        values = new Values(game);
        agents = Stream.generate(factory::create).limit(game.seats()).toList();
        agents.forEach(agent -> agent.reset(0));
    }

    long nodes() {
        return nodes;
    }

    /** An agent that resigns sees a loss, and its move is {@link State#NO_MOVE}. */
    Decision decide(State state) {
        // With a timed budget, a forced move would get a shorter search than the moves that it is compared with.
        Budget untimed = Budget.unlimited(() -> deadline.pastLimit() ? Long.MAX_VALUE : 0);
        try {
            Decision decision = agents.get(state.seat()).decide(state, untimed);
            nodes += decision.nodes();
            return decision;
        } catch (Resignation hopeless) {
            return new Decision(State.NO_MOVE, Values.loss(0), 0, 0, List.of());
        }
    }

    Prospect prospect(State state, int move) {
        List<Branch> branches = new ArrayList<>();
        follow(state.copy(), move, new Line(state.seat(), 0, 1, 1), branches);
        return new Prospect(branches);
    }

    /** The way from the move that is being valued to a position. {@code width} is how many such ways there are. */
    private record Line(int seat, int plies, double probability, int width) {}

    private void follow(State state, int first, Line line, List<Branch> branches) {
        int plies = line.plies();
        for (int move = first; ; ) {
            state.play(move);
            plies++;
            if (values.isSettled(state, line.seat()) || deadline.pastLimit()) {
                branches.add(new Branch(
                        line.probability(), deadline.pastLimit() ? 0 : values.end(state, line.seat(), plies)));
                return;
            }
            if (state.seat() == line.seat()) {
                branches.add(new Branch(
                        line.probability(), Values.deeper(decide(state).value(), -plies)));
                return;
            }
            int[] legal = Moves.legal(game, state);
            if (state.seat() == State.CHANCE && line.width() * legal.length <= MOST_BRANCHES) {
                for (int outcome : legal) {
                    double probability = line.probability() * state.probability(outcome);
                    follow(
                            state.copy(),
                            outcome,
                            new Line(line.seat(), plies, probability, line.width() * legal.length),
                            branches);
                }
                return;
            }
            move = state.seat() == State.CHANCE ? State.NO_MOVE : decide(state).move();
            move = move == State.NO_MOVE ? Moves.random(state, legal, random) : move;
        }
    }
}
