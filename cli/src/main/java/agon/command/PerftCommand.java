package agon.command;

import agon.game.Game;
import agon.game.Moves;
import agon.game.Perft;
import agon.game.State;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.text.Table;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@AutoService(Subcommand.class)
@Command(
        name = "perft",
        description = "Counts all sequences of --depth moves, to compare a game's rules with another program's.")
public final class PerftCommand extends Subcommand {
    @Mixin
    Queries queries = new Queries();

    @Mixin
    FormatOption format = new FormatOption();

    @Option(
            names = "--depth",
            converter = Converters.Depth.class,
            paramLabel = "N",
            description = "How many moves each sequence has, including those of chance.")
    @Nullable
    Integer depth;

    @Option(names = "--divide", description = "Adds the count for each first move, to find where two programs differ.")
    boolean divide;

    @Override
    public Integer call() throws IOException {
        return queries.answer(this, format.isJson(), this::count);
    }

    private Query.Answer count(Query query) {
        int plies = plies(query);
        long started = System.nanoTime();
        Map<String, Long> byMove = divide && plies > 0 ? byMove(query.game(), query.state(), plies) : Map.of();
        long nodes = byMove.isEmpty()
                ? Perft.count(query.game(), query.state(), plies)
                : byMove.values().stream().mapToLong(Long::longValue).sum();
        double millis = Query.millisSince(started);
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("nodes", nodes);
        json.put("ms", millis);
        if (divide) {
            json.put("moves", byMove);
        }
        return new Query.Answer(json, () -> {
            Table table = new Table("Move", "Nodes");
            byMove.forEach((move, count) -> table.row(move, count.toString()));
            return (divide ? table.text() : "") + nodes + " nodes at depth " + plies + " in " + Numbers.plain(millis)
                    + " ms";
        });
    }

    private int plies(Query query) {
        if (query.depth() != null) {
            return query.depth();
        }
        if (depth == null) {
            throw new BadInput("perft needs --depth N");
        }
        return depth;
    }

    private static Map<String, Long> byMove(Game game, State state, int plies) {
        Map<String, Long> counts = new LinkedHashMap<>();
        for (int move : Moves.legal(game, state)) {
            state.play(move);
            counts.put(game.name(move), Perft.count(game, state, plies - 1));
            state.undo();
        }
        return counts;
    }
}
