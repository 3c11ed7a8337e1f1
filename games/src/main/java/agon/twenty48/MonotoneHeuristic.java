package agon.twenty48;

import agon.agent.Heuristic;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.State;
import agon.spec.Option;
import agon.spec.Settings;
import java.util.List;
import java.util.function.Supplier;

/** {@code monotone}. With weights other than the fitted ones it is slower, since its table is then no constant. */
final class MonotoneHeuristic implements Heuristic {
    private static final Option<LineWeights> LINES = Option.of(
            "lines",
            "weights for eval=monotone: PAIR+DISORDER+ITS POWER+BULK+ITS POWER",
            LineWeights::parse,
            LineWeights::toString);

    @Override
    public String name() {
        return "monotone";
    }

    @Override
    public String summary() {
        return "Keeps rows and columns in order and ready to merge.";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(LINES);
    }

    @Override
    public Supplier<Evaluator> prepare(Game game, Settings settings) {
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
