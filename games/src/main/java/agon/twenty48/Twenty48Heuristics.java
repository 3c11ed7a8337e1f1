package agon.twenty48;

import agon.agent.CodedHeuristic;
import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.spec.Option;
import agon.spec.Settings;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/** The ways to judge a 2048 board that need no training. */
@AutoService(Heuristics.class)
public final class Twenty48Heuristics implements Heuristics {
    private static final Option<LineWeights> LINES = Option.of(
            "lines",
            "weights for eval=monotone: PAIR+DISORDER+ITS POWER+BULK+ITS POWER",
            LineWeights::parse,
            LineWeights::toString);

    @Override
    public List<Heuristic> of(Game game) {
        if (!(game instanceof Twenty48)) {
            return List.of();
        }
        return List.of(
                new FormulaHeuristic("score", "score", "Takes the most points."),
                new FormulaHeuristic("empty", "empty", "Keeps the most cells free."),
                new FormulaHeuristic(
                        "smooth", "empty / 16 + smoothness / (2 * tile_sum)", "Keeps cells free and neighbours alike."),
                new CodedHeuristic(
                        "monotone",
                        "Keeps rows and columns in order and ready to merge.",
                        List.of(LINES),
                        Twenty48Heuristics::monotone),
                new CodedHeuristic(
                        "snake",
                        "Lines the tiles up along a winding path from the top left.",
                        List.of(),
                        (same, settings) -> Snake::new));
    }

    /** With weights other than the fitted ones it is slower, since its table is then no constant. */
    private static Supplier<Evaluator> monotone(Game game, Settings settings) {
        int[] table = settings.find(LINES).map(LineWeights::table).orElse(null);
        return table == null ? Monotone::new : () -> new WithTable(table);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record WithTable(int[] table) implements Evaluator {
        @Override
        public double value(State state, int seat) {
            return Monotone.sumOfLines(table, ((Twenty48State) state).packed());
        }

        @Override
        public double lossValue() {
            return 0;
        }
    }
}
