package agon.command;

import agon.agent.AgentFactory;
import agon.book.BookBuilder;
import agon.book.BookFile;
import agon.book.BookLine;
import agon.game.Game;
import agon.solve.Solver;
import agon.spec.BadInput;
import agon.terminal.Progress;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@AutoService(Subcommand.class)
@Command(name = "book", description = "Works out an opening book, which champion:book=FILE can then play from.")
public final class BookCommand extends Subcommand {
    private static final int MOST_PLIES = 100;

    @Option(
            names = {"-g", "--game"},
            required = true,
            paramLabel = "SPEC",
            description = "The game, which must have two seats and no chance. It is required.")
    String spec = "";

    @Option(
            names = "--plies",
            converter = Plies.class,
            paramLabel = "N",
            description = "Every position after at most this many moves gets a line (default: 2).")
    int plies = 2;

    @Option(
            names = {"-a", "--agent"},
            paramLabel = "SPEC",
            description = "Lets this agent pick the moves, in place of the solver. It needs nodes or depth.")
    @Nullable
    String agent;

    @Option(
            names = "--handover",
            converter = Converters.Count.class,
            paramLabel = "NODES",
            description = "Extends a winning line until the solver can finish it in this many nodes (default: 10000).")
    long handover = 10_000;

    @Mixin
    SolverOptions machine = new SolverOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public Integer call() {
        Game game = catalog().game(spec);
        Solver solver = machine.create(game);

        AgentFactory searcher = agent == null ? null : catalog().agent(agent, game);
        if (searcher != null && searcher.needsTime()) {
            throw new BadInput("--agent needs nodes or depth, as in id:nodes=5e6, so that the book can be made again");
        }
        BookBuilder builder = new BookBuilder(game, plies);
        try (Progress progress = new Progress("Openings", 0, builder.openings())) {
            List<BookLine> lines = searcher == null
                    ? builder.solve(solver, handover, done -> progress.show(done, ""))
                    : builder.search(searcher.create(), done -> progress.show(done, ""));
            String source = searcher == null ? "--handover " + handover : "--agent '" + searcher.spec() + "'";
            String command = "agon book --game " + game.spec() + " --plies " + plies + " " + source;
            format.print(
                    out(), lines.stream().map(BookCommand::json).toList(), () -> BookFile.write(game, command, lines));
        }
        return ExitCode.OK;
    }

    private static Map<String, Object> json(BookLine line) {
        return line.outcome() == null
                ? Map.of("moves", line.moves())
                : Map.of("moves", line.moves(), "value", line.outcome().word());
    }

    static final class Plies extends Converters.Range {
        Plies() {
            super(0, MOST_PLIES);
        }
    }
}
