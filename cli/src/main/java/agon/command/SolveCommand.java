package agon.command;

import agon.agent.Budget;
import agon.agent.Stopwatch;
import agon.game.Game;
import agon.game.Moves;
import agon.solve.Solution;
import agon.solve.Solver;
import agon.spec.Numbers;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@AutoService(Subcommand.class)
@Command(name = "solve", description = "Proves who wins a position, in a game of two seats without chance.")
public final class SolveCommand extends Subcommand {
    private static final long REPORT_NANOS = TimeUnit.SECONDS.toNanos(5);

    @Mixin
    Queries queries = new Queries();

    @Mixin
    SolverOptions machine = new SolverOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Option(names = "--all", description = "Adds every move that keeps the value.")
    boolean all;

    @Override
    public Integer call() throws IOException {
        return queries.answer(this, format.isJson(), this::solve);
    }

    /** Each line of a batch starts with an empty table, so that its nodes and time are its own. */
    private Query.Answer solve(Query query) {
        Game game = query.game();
        Solver solver = machine.create(game);
        query.requireSeatToMove();
        long started = System.nanoTime();
        solver.start(Budget.unlimited(new Reporter(game, solver)), Long.MAX_VALUE);
        Solution solution = solver.solve(query.state()).orElseThrow();
        List<String> best = all
                ? Moves.names(
                        game,
                        solver.movesKeeping(query.state(), solution.outcome()).orElseThrow())
                : List.of();
        double millis = Query.millisSince(started);
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("value", solution.outcome().word());
        json.put("move", game.name(solution.move()));
        if (all) {
            json.put("best", best);
        }
        json.put("nodes", solver.nodes());
        json.put("ms", millis);
        return new Query.Answer(
                json,
                () -> solution.outcome().word() + " for seat " + query.state().seat() + ", with "
                        + (all ? String.join(" ", best) : game.name(solution.move())) + "\n"
                        + solver.nodes() + " nodes in " + Numbers.plain(millis) + " ms");
    }

    /** The solver reads its stopwatch often, so the stopwatch also updates the progress bar. */
    private final class Reporter implements Stopwatch {
        private final Stopwatch clock = Stopwatch.start();
        private final Game game;
        private final Solver solver;
        private long nextReport = REPORT_NANOS;

        Reporter(Game game, Solver solver) {
            this.game = game;
            this.solver = solver;
        }

        @Override
        public long elapsedNanos() {
            long elapsed = clock.elapsedNanos();
            if (elapsed >= nextReport) {
                nextReport += REPORT_NANOS;
                List<String> steps = solver.path().stream()
                        .map(step -> game.name(step.move()) + " (" + step.number() + "/" + step.of() + ")")
                        .toList();
                err().println(String.format(
                        Locale.ROOT,
                        "%d s, %,d nodes, proving %s",
                        TimeUnit.NANOSECONDS.toSeconds(elapsed),
                        solver.nodes(),
                        String.join(" ", steps)));
                err().flush();
            }
            return elapsed;
        }
    }
}
