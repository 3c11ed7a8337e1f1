package agon.lab;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Eval;
import agon.agent.Limits;
import agon.agent.Resignation;
import agon.agent.Stopwatch;
import agon.agent.Values;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.http.Response;
import agon.server.Services;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Numbers;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.trace.TraceNode;
import agon.trace.Tracer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces searches. Each is the very search that {@code analyze} makes at its depth, or else says that it was cut. */
final class Searches {
    private static final List<String> PLANNERS = List.of("astar", "bestfirst", "ucs");
    private static final List<String> DEPTH_SEARCHES =
            List.of("alphabeta", "minimax", "id", "expectimax", "expectiminimax", "maxn", "paranoid", "mcts");

    /** Of CPU time, so that an answer doesn't depend on how busy the server is. */
    private static final Duration TIME = Duration.ofSeconds(2);

    private static final int MOST_DEPTH = 12;
    private static final int PLANNERS_NODES = 500_000;
    private static final int TREE_SIZE = 10_000;

    /** An agent that can show its search, and which of a question's settings it takes. */
    record Searcher(String name, String summary, boolean takesFormula, boolean takesDepth) {}

    /** @param position empty for the game's start */
    record Question(String game, String position, List<String> moves, String agent, int depth, String formula) {}

    /** @param cut why this is not the search that was asked for, or null if it is */
    record Answer(
            List<String> line,
            String value,
            int depth,
            long nodes,
            double ms,
            TraceNode tree,
            @Nullable String cut) {
        Answer cutBecause(String why) {
            return new Answer(line, value, depth, nodes, ms, tree, why);
        }
    }

    private final Services services;
    private final FairQueue queue;

    Searches(Services services, FairQueue queue) {
        this.services = services;
        this.queue = queue;
    }

    static List<Searcher> searchers(Game game, Catalog catalog) {
        return Stream.concat(PLANNERS.stream(), DEPTH_SEARCHES.stream())
                .map(catalog::agentType)
                .filter(type -> type.suits(game))
                .map(type -> new Searcher(
                        type.name(),
                        type.summary(),
                        type.options(game, catalog).stream()
                                .anyMatch(option -> option.key().equals("eval")),
                        !PLANNERS.contains(type.name())))
                .toList();
    }

    /** Mistakes are found at once, and only the search itself waits in the queue. */
    Response ask(Asker asker, Question question) {
        Game game = services.offered().game(question.game());
        State state = Moves.reach(game, question.position().isEmpty() ? null : question.position(), question.moves());
        if (state.seat() < 0) {
            throw new BadInput(
                    state.seat() == State.OVER ? "the match is over here" : "chance moves next: play its move first");
        }
        Numbers.whole("depth", String.valueOf(question.depth()), 1, MOST_DEPTH);
        Spec spec = spec(question, game);
        return queue.ask(
                asker,
                question,
                () -> PLANNERS.contains(spec.name())
                        ? plan(game, state, spec)
                        : search(game, state, spec, question.depth()));
    }

    private Spec spec(Question question, Game game) {
        List<Searcher> searchers = searchers(game, services.catalog());
        Searcher searcher = searchers.stream()
                .filter(one -> one.name().equals(question.agent()))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "agent",
                        question.agent(),
                        searchers.stream().map(Searcher::name).toList()));
        Spec spec = new Spec(searcher.name(), "");
        // It is parsed first, so that the text can't add options of its own to the spec.
        return searcher.takesFormula()
                ? spec.with(
                        "eval",
                        new Eval(game, services.catalog())
                                .parse(question.formula())
                                .toString())
                : spec;
    }

    /** A planner that gives up still has a tree to show. */
    private Answer plan(Game game, State state, Spec spec) {
        Tracer tracer = new Tracer(game, state, TREE_SIZE);
        Spec limited = spec.with(Limits.NODES.key(), String.valueOf(PLANNERS_NODES));
        long began = System.nanoTime();
        try {
            return answer(game, decide(game, state, limited, new CpuLimit(game, TIME), tracer), began, tracer);
        } catch (Resignation noPlan) {
            Decision none = new Decision(State.NO_MOVE, Double.NaN, 0, 0, List.of());
            return answer(game, none, began, tracer).cutBecause("the planner " + noPlan.getMessage());
        }
    }

    private Answer search(Game game, State state, Spec spec, int depth) {
        Optional<Answer> whole = trace(game, state, spec, depth, new CpuLimit(game, TIME));
        if (whole.isPresent()) {
            return whole.get();
        }
        String tooSlow = "depth " + depth + " takes more than the " + TIME.toSeconds() + " seconds that the lab allows";
        CpuLimit rest = new CpuLimit(game, TIME.dividedBy(2));
        return IntStream.range(1, depth)
                .mapToObj(less -> trace(game, state, spec, less, rest)
                        .map(answer -> answer.cutBecause(tooSlow + ", so this is the search to depth " + less)))
                .takeWhile(Optional::isPresent)
                .reduce(Optional.empty(), (shallower, deeper) -> deeper)
                .orElseThrow(() -> new BadInput(tooSlow));
    }

    /** Empty if the search ran into the limit. */
    private Optional<Answer> trace(Game game, State state, Spec spec, int depth, CpuLimit limit) {
        Tracer tracer = new Tracer(game, state, TREE_SIZE);
        long began = System.nanoTime();
        Decision decision = decide(game, state, spec.with(Limits.DEPTH.key(), String.valueOf(depth)), limit, tracer);
        return limit.isReached ? Optional.empty() : Optional.of(answer(game, decision, began, tracer));
    }

    private Decision decide(Game game, State state, Spec spec, CpuLimit limit, Tracer tracer) {
        Agent agent = services.catalog().agent(spec, game, Origin.NETWORK).create();
        agent.reset(0);
        // A search that knew of a limit would go about its work differently.
        return Tracer.traceable(agent, spec.name()).decide(state.copy(), Budget.unlimited(limit), tracer);
    }

    private static Answer answer(Game game, Decision decision, long began, Tracer tracer) {
        double ms = (System.nanoTime() - began) / 1e6;
        List<String> line = decision.line().stream().map(game::name).toList();
        return new Answer(
                line, Values.describe(decision.value()), decision.depth(), decision.nodes(), ms, tracer.tree(), null);
    }

    /** Calls a search off once the calling thread has had so much more CPU time, or is interrupted. */
    private static final class CpuLimit implements Stopwatch {
        private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

        private final LongSupplier clock;
        private final long began;
        private final Duration allowed;
        private boolean isReached;

        CpuLimit(Game game, Duration allowed) {
            // External rules do most of the work in a process of their own, so there the time that passes stands for
            // it.
            clock = game instanceof ExternalRules ? System::nanoTime : THREADS::getCurrentThreadCpuTime;
            began = clock.getAsLong();
            this.allowed = allowed;
        }

        @Override
        public long elapsedNanos() {
            long used = clock.getAsLong() - began;
            isReached |= used > allowed.toNanos() || Thread.currentThread().isInterrupted();
            return isReached ? Long.MAX_VALUE : used;
        }
    }
}
