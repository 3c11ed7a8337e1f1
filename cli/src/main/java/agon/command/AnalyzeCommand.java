package agon.command;

import agon.agent.Agent;
import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Limits;
import agon.agent.Resignation;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import agon.match.Entrant;
import agon.puzzle.MoveCosts;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.text.Table;
import agon.trace.Drawings;
import agon.trace.TraceNode;
import agon.trace.Tracer;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@AutoService(Subcommand.class)
@Command(name = "analyze", description = "Asks an agent for its move in a position, and can show its search.")
public final class AnalyzeCommand extends Subcommand {
    private static final Duration DEFAULT_TIME = Duration.ofMillis(100);
    private static final int LARGEST_TRACE = 200_000;
    private static final int MOST_KEPT = 12;

    enum Format {
        TABLE,
        JSON,
        DOT
    }

    private record Need(Game game, @Nullable Integer depth) {}

    private record Ready(AgentFactory factory, Agent agent) {
        Decision decide(State state, Budget budget, @Nullable Tracer tracer) {
            String name = factory.spec().name();
            try {
                return tracer == null
                        ? agent.decide(state, budget)
                        : Tracer.traceable(agent, name).decide(state, budget, tracer);
            } catch (Resignation noMove) {
                throw new BadInput(name + " " + noMove.getMessage(), noMove);
            }
        }
    }

    @Mixin
    Queries queries = new Queries();

    @Option(
            names = {"-a", "--agent"},
            paramLabel = "SPEC",
            description = "The agent, or exec:COMMAND (default: champion). See 'agon list agents'.")
    String agent = "champion";

    @Option(
            names = "--move-time",
            converter = Converters.Time.class,
            paramLabel = "TIME",
            description = "How long it may think (default: until its depth or nodes, else 100ms).")
    @Nullable
    Duration moveTime;

    @Option(names = "--depth", paramLabel = "N", description = "Sets the agent's depth.")
    @Nullable
    Integer depth;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes the agent's random choices (default: 0).")
    long seed;

    @Option(names = "--trace", description = "Adds the tree that was searched, with values, bounds and pruned moves.")
    boolean trace;

    @Option(
            names = "--trace-size",
            converter = TraceSize.class,
            paramLabel = "N",
            description = "The most nodes in a trace. The deepest levels are left out to fit (default: 2000).")
    int traceSize = Tracer.DEFAULT_SIZE;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "table (the default), json, or dot for the trace alone in Graphviz's language.")
    Format format = Format.TABLE;

    /** Kept for later lines of a batch, since making an agent may take longer than its search. */
    private final Map<Need, Ready> kept = new HashMap<>();

    @Override
    public Integer call() throws IOException {
        if (moveTime != null && moveTime.isZero()) {
            throw new BadInput("--move-time must be more than 0");
        }

        return queries.answer(
                this,
                format == Format.JSON,
                query -> Entrant.Kind.of(Spec.parse(agent)) == Entrant.Kind.PROGRAM
                        ? analyzeProgram(query)
                        : analyze(query, moveTime, traceSize));
    }

    private Query.Answer analyzeProgram(Query query) {
        if (trace || format == Format.DOT || depth != null) {
            throw new BadInput("a program has no depth to set and no tree to show, so leave out --depth, --trace and"
                    + " --format dot");
        }
        query.requireSeatToMove();
        Spec spec = Spec.parse(agent);
        Duration time =
                Objects.requireNonNullElse(moveTime, query.game().moveTimes().program());
        ProgramAnalysis found = ProgramAnalysis.of(spec, query, time, seedOf(query), catalog());
        return answer(query, spec, found.decision(), found.millis(), null, found.log());
    }

    private Query.Answer analyze(Query query, @Nullable Duration time, int size) {
        if (kept.size() > MOST_KEPT) {
            kept.clear();
        }
        Ready ready = kept.computeIfAbsent(
                new Need(query.game(), query.depth() != null ? query.depth() : depth), this::prepare);
        query.requireSeatToMove();
        Tracer tracer = trace || format == Format.DOT ? new Tracer(query.game(), query.state(), size) : null;
        ready.agent().reset(seedOf(query));
        long started = System.nanoTime();
        Budget budget = time != null || ready.factory().needsTime()
                ? Budget.perMove(Objects.requireNonNullElse(time, DEFAULT_TIME))
                : Budget.unlimited();
        Decision decision = ready.decide(query.state(), budget, tracer);
        double millis = Query.millisSince(started);
        return answer(query, ready.factory().spec(), decision, millis, tracer == null ? null : tracer.tree(), "");
    }

    private long seedOf(Query query) {
        return Objects.requireNonNullElse(query.seed(), seed);
    }

    private Ready prepare(Need need) {
        Spec spec = Spec.parse(agent);
        if (Entrant.Kind.of(spec) != Entrant.Kind.AGENT) {
            throw new BadInput("analyze can ask only a bundled agent or an exec: program");
        }
        if (need.depth() != null && takesDepth(spec, need.game())) {
            spec = spec.with(Limits.DEPTH.key(), need.depth().toString());
        }
        AgentFactory factory = catalog().agent(spec, need.game(), Origin.HERE);
        return new Ready(factory, factory.create());
    }

    private boolean takesDepth(Spec spec, Game game) {
        AgentType type = catalog().agentType(spec.name());
        return type.suits(game)
                && type.options(game, catalog()).stream()
                        .anyMatch(option -> option.key().equals(Limits.DEPTH.key()));
    }

    private Query.Answer answer(
            Query query, Spec spec, Decision decision, double millis, @Nullable TraceNode tree, String log) {
        Game game = query.game();
        boolean forMin = game.conventions().isMin(query.state().seat());
        double value = forMin ? 0 - decision.value() : decision.value();
        List<String> line = decision.line().stream().map(game::name).toList();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("move", game.name(decision.move()));
        json.put("value", Double.isFinite(value) ? value : null);
        json.put("depth", decision.depth());
        json.put("nodes", decision.nodes());
        json.put("ms", millis);
        json.put("line", line);
        Double cost = costOf(query, decision.line());
        if (cost != null) {
            json.put("cost", cost);
        }
        json.put("agent", spec.toString());
        if (!log.isEmpty()) {
            json.put("log", log);
        }
        if (tree != null) {
            json.put("trace", tree);
        }
        if (tree != null && format == Format.DOT) {
            return new Query.Answer(json, () -> Drawings.graphviz(tree));
        }
        return new Query.Answer(json, () -> {
            Table table = new Table("Agent", spec.toString());
            table.row("Move", game.name(decision.move()));
            table.row("Value", Values.describe(value));
            table.row("Depth", String.valueOf(decision.depth()));
            table.row("Nodes", String.valueOf(decision.nodes()));
            table.row("Time", Numbers.plain(millis) + " ms");
            table.row("Line", String.join(" ", line));
            if (cost != null) {
                table.row("Cost", Numbers.plain(cost));
            }
            return (tree == null ? "" : Drawings.text(tree) + "\n")
                    + table.text()
                    + (log.isEmpty() ? "" : "Log" + ProgramAnalysis.indented(log));
        });
    }

    /** What a line costs, in a puzzle whose moves have costs. */
    private static @Nullable Double costOf(Query query, List<Integer> line) {
        if (query.game().traits().scoring() != Scoring.SOLVED || !(query.state() instanceof MoveCosts)) {
            return null;
        }
        State state = query.state().copy();
        double sum = 0;
        for (int move : line) {
            sum += MoveCosts.of(state, move);
            state.play(move);
        }
        return MoveCosts.rounded(sum);
    }

    static final class TraceSize extends Converters.Range {
        TraceSize() {
            super(1, LARGEST_TRACE);
        }
    }
}
