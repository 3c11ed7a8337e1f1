package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** Nodes a second of CPU over whole matches, on boards, seats and formulas that no search was tuned to. */
public final class OddInputs {
    private static final long WARM_UP_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);
    private static final long MEASURE_NANOS = TimeUnit.MILLISECONDS.toNanos(1000);

    private static final String LONG_FORMULA = "own_moves - 1.5*opp_moves + 0.3*(own_moves2 - opp_moves2)"
            + " + if(blanks < 30, own_territory - opp_territory, 0.1*distance) - abs(own_row - 3)/4 + sqrt(blanks)*turn";

    private record Case(String game, String agent) {}

    private static final List<Case> CASES = List.of(
            new Case("isolation:size=4x6", "id"),
            new Case("isolation:size=13x9", "id"),
            new Case("isolation:size=13x9", "id:eval=room"),
            new Case("isolation:size=13x9", "id:eval=territory"),
            new Case("isolation:size=10x6", "id:eval=territory"),
            new Case("isolation:size=10x12,piece=knight", "id"),
            new Case("isolation", "id:eval=" + LONG_FORMULA),
            new Case("isolation", "id:eval=partition"),
            new Case("isolation:size=9x9,players=4", "maxn"),
            new Case("isolation:size=9x9,players=4", "paranoid"),
            new Case("isolation:size=9x7,slip=0.2", "expectimax"),
            new Case("isolation:size=9x7", "mcts"),
            new Case("tictactoe:size=4x5,k=4", "id"),
            new Case("tictactoe:size=11x11,k=5", "id:eval=potential"),
            new Case("tictactoe:size=11x11,k=5", "mcts"),
            new Case("2048", "expectimax:eval=40*empty + monotonicity"),
            new Case("2048", "expectimax:eval=smooth"),
            new Case("2048", "expectimax:eval=snake"),
            new Case("2048", "mcts"),
            new Case("2048:spawn=adversary", "id"));

    private OddInputs() {}

    /** Takes a game and an agent, or else runs its own list. */
    public static void main(String[] args) {
        Catalog catalog = Catalog.bundled();
        System.out.println("Game                               Agent                                    M nodes/s");
        for (Case each : args.length == 2 ? List.of(new Case(args[0], args[1])) : CASES) {
            Game game = catalog.game(each.game);
            Agent agent = catalog.agent(each.agent + (each.agent.contains(":") ? "," : ":") + "nodes=30000", game)
                    .create();
            speed(game, agent, WARM_UP_NANOS);
            System.out.printf("%-34s %-40.40s %9.1f%n", each.game, each.agent, speed(game, agent, MEASURE_NANOS));
        }
    }

    private static double speed(Game game, Agent agent, long nanos) {
        SplittableRandom random = new SplittableRandom(nanos);
        int[] moves = new int[game.traits().moveCodes()];
        long started = ThreadTimes.nanos();
        long nodes = 0;
        State state = game.start();
        while (ThreadTimes.nanos() - started < nanos) {
            state = state.seat() == State.OVER ? game.start() : state;
            // Some random moves keep the matches from repeating.
            if (state.seat() == State.CHANCE || random.nextInt(8) == 0) {
                state.play(Moves.random(state, moves, random));
            } else {
                Decision decision = agent.decide(state, Budget.unlimited());
                nodes += decision.nodes();
                state.play(decision.move());
            }
        }
        return nodes * 1e3 / (ThreadTimes.nanos() - started);
    }
}
