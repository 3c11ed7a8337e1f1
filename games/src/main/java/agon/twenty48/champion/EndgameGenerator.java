package agon.twenty48.champion;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.twenty48.Boards;
import agon.twenty48.Twenty48State;
import agon.twenty48.ntuple.TileEvaluator;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;

/** The command that makes the bundled {@link EndgameTable}, by solving the last 500 moves before 32768. */
public final class EndgameGenerator {
    private static final int GOAL = 32_768;

    /** The tiles from 16384 down to 1024, and the few that the last chain of merges left. */
    private static final int FIRST_SUM = GOAL - 1024 + 24;

    /** The last chain of merges takes some moves, and each adds a tile. */
    private static final int LAST_SUM = GOAL + 62;

    private static final int STARTS = 500;

    /** How many afterstates of each sum the passes solve. The narrow ones find where the wide ones should look. */
    private static final int[] WIDTHS = {3000, 6000, 12_000, 24_000, 32_000};

    /** From this sum on, the network is least sure and most games are lost, so the passes are three times as wide. */
    private static final int HARDEST_SUM = GOAL - 64;

    /** The network's usual error, as a part of its value. */
    private static final double NETWORK_ERROR = 0.02;

    /** A position is stored if that adds this much to the chance of reaching the goal. */
    private static final double LEAST_GAIN = 1e-8;

    private final Catalog catalog = Catalog.bundled();
    private final Game game = catalog.game("2048");
    private final TileEvaluator network = SelectiveType.networks(game, catalog).get();

    private EndgameGenerator() {}

    /** Takes the file to write. */
    public static void main(String[] args) throws IOException {
        try (OutputStream file = Files.newOutputStream(Path.of(args[0]))) {
            new EndgameGenerator().generate().write(file);
        }
    }

    private EndgameTable.Builder generate() {
        EndgameSolver solver =
                new EndgameSolver(network::value, board -> Boards.empty(~board) != 0, starts(), LAST_SUM);
        for (int width : WIDTHS) {
            double value = solver.improve(widths(width));
            System.out.printf("With %,d boards of each sum, a start is worth %.0f slides.%n", width, value);
        }
        EndgameTable.Builder table = new EndgameTable.Builder();
        solver.play(widths(WIDTHS[WIDTHS.length - 1]), (position, probability, afterstates, values, count) -> {
            if (probability >= LEAST_GAIN && probability * regret(afterstates, values, count) >= LEAST_GAIN) {
                table.add(position, afterstates[Floats.indexOfLargest(values, count)]);
            }
        });
        return table;
    }

    private static IntUnaryOperator widths(int usual) {
        return sum -> sum < HARDEST_SUM ? usual : 3 * usual;
    }

    /** Positions from the network's own play, so that the large tiles lie as it arranges them. */
    private long[] starts() {
        Agent agent = catalog.agent("expectimax:eval=ntuple,depth=2", game).create();
        SplittableRandom random = new SplittableRandom(1);
        return LongStream.generate(() -> playToFirstSum(agent, random))
                .filter(position -> Boards.sum(position) == FIRST_SUM)
                .map(EndgameTable::inStandardView)
                .limit(STARTS)
                .toArray();
    }

    /** It may end short of that sum, or pass it. */
    private long playToFirstSum(Agent agent, SplittableRandom random) {
        Twenty48State state = (Twenty48State) game.parse("16384,8192,4096,0/0,0,0,0/0,0,0,0/0,0,0,0");
        int[] scratch = new int[game.traits().moveCodes()];
        while (state.seat() != State.OVER && Boards.sum(state.packed()) < FIRST_SUM) {
            state.play(agent.decide(state, Budget.unlimited()).move());
            state.play(Moves.random(state, scratch, random));
        }
        return state.packed();
    }

    /** The part of a position's value that the network would lose, if it chose by values that are a little wrong. */
    private double regret(long[] afterstates, float[] values, int count) {
        float[] estimates = new float[count];
        for (int i = 0; i < count; i++) {
            estimates[i] = (float) network.value(afterstates[i]);
        }
        float favourite = estimates[Floats.indexOfLargest(estimates, count)];
        double odds = 0;
        double kept = 0;
        for (int i = 0; i < count; i++) {
            double weight = StrictMath.exp((estimates[i] / favourite - 1) / NETWORK_ERROR);
            odds += weight;
            kept += weight * values[i];
        }
        return 1 - kept / odds / values[Floats.indexOfLargest(values, count)];
    }
}
