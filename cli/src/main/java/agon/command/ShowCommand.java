package agon.command;

import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.terminal.Board;
import agon.text.Table;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@AutoService(Subcommand.class)
@Command(name = "show", description = "Draws a position, and lists its legal moves.")
public final class ShowCommand extends Subcommand {
    @Mixin
    Queries queries = new Queries();

    @Mixin
    FormatOption format = new FormatOption();

    @Option(names = "--features", description = "Adds the value of each feature that a formula can name.")
    boolean withFeatures;

    @Override
    public Integer call() throws IOException {
        return queries.answer(this, format.isJson(), query -> show(query.game(), query.state()));
    }

    private Query.Answer show(Game game, State state) {
        List<String> legal = Moves.names(game, Moves.legal(game, state));
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("game", game.spec().toString());
        json.put("state", game.view(state));
        json.put("legal", legal);
        json.put("seat", state.seat() < 0 ? null : state.seat());
        if (state.seat() == State.OVER) {
            json.put("scores", scores(game, state));
        }
        Map<String, Double> features = new LinkedHashMap<>();
        if (withFeatures && state.seat() != State.OVER) {
            int seat = Math.max(0, state.seat());
            game.features()
                    .forEach((name, source) -> features.put(name, source.get().value(state, seat)));
            json.put("features", features);
        }
        return new Query.Answer(
                json, () -> game.spec() + "\n" + Board.draw(game, state) + turn(game, state, legal) + table(features));
    }

    private static List<Double> scores(Game game, State state) {
        return IntStream.range(0, game.seats()).mapToObj(state::score).toList();
    }

    private static String turn(Game game, State state, List<String> legal) {
        if (state.seat() == State.OVER) {
            return scores(game, state).stream()
                    .map(Values::describe)
                    .collect(Collectors.joining(", ", "The match is over. Scores: ", "\n"));
        }
        String mover = state.seat() == State.CHANCE ? "Chance" : "Seat " + state.seat();
        return mover + " to move: " + String.join(" ", legal) + "\n";
    }

    private static String table(Map<String, Double> features) {
        Table table = new Table("Feature", "Value");
        features.forEach((name, value) -> table.row(name, Values.describe(value)));
        return features.isEmpty() ? "" : "\n" + table.text();
    }
}
