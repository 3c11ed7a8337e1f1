package agon.load;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Mean score in 2048 against CPU time a move, on one thread and without a referee. */
public final class Twenty48Scores {
    /** How one game ended. */
    public record Outcome(double score, int largestTile, long moves) {}

    private Twenty48Scores() {}

    /**
     * Takes a number of games, the seed of the first, then agents' specs. With none, it plays a few games with each of
     * the main set-ups. It prints the figures so far after every tenth game.
     */
    public static void main(String[] args) {
        if (args.length == 0) {
            main(new String[] {"30", "0", "expectimax:eval=monotone,depth=2", "expectimax:eval=ntuple,depth=2"});
            main(new String[] {"3", "0", "expectimax:eval=monotone,depth=3", "champion:nodes=100000"});
            return;
        }
        Catalog catalog = Catalog.bundled();
        Game game = catalog.game("2048");
        int games = Integer.parseInt(args[0]);
        long firstSeed = Long.parseLong(args[1]);
        for (String spec : Arrays.copyOfRange(args, 2, args.length)) {
            Agent agent = catalog.agent(spec, game).create();
            long before = ThreadTimes.nanos();
            List<Outcome> outcomes = new ArrayList<>();
            for (int played = 1; played <= games; played++) {
                outcomes.add(play(game, agent, firstSeed + played - 1));
                if (played % 10 == 0 || played == games) {
                    report(spec, outcomes, ThreadTimes.nanos() - before);
                }
            }
        }
    }

    public static Outcome play(Game game, Agent agent, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] scratch = new int[game.traits().moveCodes()];
        State state = game.start();
        agent.reset(seed);
        long moves = 0;
        while (state.seat() != State.OVER) {
            if (state.seat() == State.CHANCE) {
                state.play(Moves.random(state, scratch, random));
            } else {
                state.play(agent.decide(state, Budget.unlimited()).move());
                moves++;
            }
        }
        return new Outcome(state.score(0), game.milestone(state), moves);
    }

    private static void report(String spec, List<Outcome> outcomes, long nanos) {
        int games = outcomes.size();
        double mean = outcomes.stream().mapToDouble(Outcome::score).sum() / games;
        double squares = outcomes.stream()
                .mapToDouble(outcome -> Math.pow(outcome.score() - mean, 2))
                .sum();
        long moves = outcomes.stream().mapToLong(Outcome::moves).sum();
        System.out.printf(
                "%s: %d games, %,.0f +- %,.0f at %.1f us a move;",
                spec,
                games,
                mean,
                1.96 * Math.sqrt(squares / (games - 1) / games),
                (double) nanos / 1e3 / (double) moves);
        for (int tile : new int[] {2048, 4096, 8192, 16_384, 32_768, 65_536}) {
            long reached = outcomes.stream()
                    .filter(outcome -> outcome.largestTile() >= tile)
                    .count();
            System.out.printf(" %d: %.0f%%", tile, 100.0 * (double) reached / games);
        }
        System.out.println();
    }
}
