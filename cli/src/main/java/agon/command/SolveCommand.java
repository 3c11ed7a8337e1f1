package agon.command;

import agon.agent.Budget;
import agon.agent.Stopwatch;
import agon.game.Game;
import agon.game.Moves;
import agon.solve.ProofJournal;
import agon.solve.Solution;
import agon.solve.Solver;
import agon.solve.Verifier;
import agon.spec.BadInput;
import agon.spec.Numbers;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    @Option(names = "--all", description = "Lists every move that is as good as the best one.")
    boolean all;

    @Option(
            names = "--proof",
            paramLabel = "FILE",
            description = "Saves the proof as it goes, so that the same command can go on after Ctrl-C.")
    @Nullable
    Path proof;

    @Option(
            names = "--verify",
            converter = SampledLines.class,
            paramLabel = "N",
            description = "Checks the ends of N random lines of the proof with plain minimax.")
    int sampledLines;

    @Override
    public Integer call() throws IOException {
        if (proof != null && queries.batch != null) {
            throw new BadInput("--proof saves the proof of one position, so it can't go with --batch");
        }
        return queries.answer(this, format.isJson(), this::solve);
    }

    /** Each line of a batch starts with an empty table, so that its nodes and time are its own. */
    private Query.Answer solve(Query query) {
        Game game = query.game();
        Solver solver = machine.create(game);
        query.requireSeatToMove();
        long started = System.nanoTime();
        solver.start(Budget.unlimited(new Reporter(game, solver)), Long.MAX_VALUE);
        Solution solution = (proof == null
                        ? solver.solve(query.state())
                        : solver.solve(query.state(), new ProofJournal(proof, describe(query.history()))))
                .orElseThrow();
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
        long nodes = solver.nodes();
        json.put("nodes", nodes);
        json.put("ms", millis);
        Verifier verifier = new Verifier(game, solver, new SplittableRandom());
        int verified = IntStream.range(0, sampledLines)
                .map(line -> verifier.checkLine(query.state()))
                .sum();
        if (sampledLines > 0) {
            json.put("verified", verified);
        }
        return new Query.Answer(
                json,
                () -> solution.outcome().word() + " for seat " + query.state().seat() + ", with "
                        + (all ? String.join(" ", best) : game.name(solution.move())) + "\n"
                        + nodes + " nodes in " + Numbers.plain(millis) + " ms"
                        + (sampledLines > 0
                                ? "\nPlain minimax agrees on " + verified + " positions of the proof."
                                : ""));
    }

    private static String describe(History history) {
        Stream<String> moves =
                history.plies().stream().map(ply -> history.game().name(ply.move()));
        return Stream.concat(
                        Stream.of(history.game().spec().toString(), Objects.toString(history.position(), "")), moves)
                .collect(Collectors.joining(" "));
    }

    static final class SampledLines extends Converters.Range {
        SampledLines() {
            super(0, 1_000_000);
        }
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
                nextReport = elapsed - elapsed % REPORT_NANOS + REPORT_NANOS;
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
