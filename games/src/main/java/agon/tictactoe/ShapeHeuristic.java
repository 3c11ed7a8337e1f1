package agon.tictactoe;

import agon.agent.CodedHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.InputFiles;
import agon.spec.PastedText;
import agon.spec.Settings;
import agon.train.Trainer;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;

/** Offers {@code shapes} in five in a row. */
@AutoService(Heuristics.class)
public final class ShapeHeuristic implements Heuristics {
    /** Several times the size of any file of weights. */
    private static final int MOST_KILOBYTES = 256;

    private static final Heuristic HEURISTIC = new CodedHeuristic(
            "shapes",
            "The log-odds of winning, by the twos, threes and fours that each free square offers. It guides id too.",
            List.of(Trainer.WEIGHTS),
            ShapeHeuristic::prepare);

    /** In a class of its own, so that it is read only when it is used. */
    private static final class Bundled {
        static final ShapeWeights WEIGHTS = InputFiles.bundled(
                        ShapeHeuristic.class, "shapes.txt", ShapeHeuristic::parse)
                .orElseThrow();
    }

    @Override
    public List<Heuristic> of(Game game) {
        return game instanceof TicTacToe rules && rules.isGomoku() ? List.of(HEURISTIC) : List.of();
    }

    private static Supplier<Evaluator> prepare(Game game, Settings settings) {
        ShapeWeights weights = settings.find(Trainer.WEIGHTS)
                .map(file -> InputFiles.read(file, ShapeHeuristic::parse))
                .orElseGet(() -> Bundled.WEIGHTS);
        return () -> new ShapeEvaluator((TicTacToe) game, weights);
    }

    private static ShapeWeights parse(InputStream in) throws IOException {
        return new ShapeWeights(PastedText.read(in, MOST_KILOBYTES)
                .lines()
                .filter(PastedText::isData)
                .toList());
    }
}
