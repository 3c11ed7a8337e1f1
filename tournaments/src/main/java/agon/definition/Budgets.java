package agon.definition;

import agon.agent.AgentFactory;
import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.Limits;
import agon.clock.TimeControl;
import agon.definition.Draft.Value;
import agon.game.Game;
import agon.handin.Commands;
import agon.match.Entrant;
import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.spec.Option;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.submission.Submission;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each entrant its full spec and its time, from a draft's keys and the defaults for its kind. */
public final class Budgets {
    private static final Duration REMOTE_TIME = Duration.ofSeconds(1);

    private final Game game;
    private final Catalog catalog;
    private final Optional<TimeControl> binding;
    private final Optional<Duration> grace;
    private final Optional<Duration> lag;
    private final Sandbox sandbox;

    /** Unless the user gives the key {@code sandbox}, it is only for submissions. */
    private final boolean sandboxesEveryProgram;

    private final Map<String, String> limits = new LinkedHashMap<>();

    public Budgets(Draft draft, Game game, Catalog catalog) {
        this.game = game;
        this.catalog = catalog;
        binding = draft.read(Key.MOVE_TIME, text -> TimeControl.perMove(positive(text)))
                .or(() -> draft.read(Key.CLOCK, Budgets::clock));
        grace = draft.read(Key.GRACE, Durations::parse);
        lag = draft.read(Key.LAG, Durations::parse);
        sandbox = Submissions.sandbox(draft);
        sandboxesEveryProgram = draft.has(Key.SANDBOX);
        addLimit(draft, Key.NODES, Limits.NODES);
        addLimit(draft, Key.DEPTH, Limits.DEPTH);
    }

    /** The budgets of a stored tournament, for an entrant that joins it. */
    public static Budgets of(Definition definition, Game game, Catalog catalog) {
        return new Budgets(definition.terms(), game, catalog);
    }

    /** The sandbox for submissions. */
    public Sandbox sandbox() {
        return sandbox;
    }

    public Entrant entrant(String name, Value written) {
        return written.read(text -> entrant(name, Spec.parse(text), written.origin()));
    }

    public Entrant entrant(String name, Spec spec, Origin origin) {
        return switch (Entrant.Kind.of(spec)) {
            case AGENT -> {
                AgentFactory agent = catalog.agent(limited(spec), game, origin);
                TimeControl usual = TimeControl.perMove(game.moveTimes().agent());
                yield new Entrant(name, agent.spec(), origin, time(agent.needsTime() ? usual : TimeControl.NONE));
            }
            case PROGRAM -> {
                Origin folder = new Origin(origin.resolve(""));
                TimeControl usual = TimeControl.perMove(game.moveTimes().program());
                Spec program = withArgument(spec, "exec:python3 bot.py");
                boolean isConfined =
                        sandboxesEveryProgram && Submission.of(program).isEmpty();
                yield new Entrant(
                        name, isConfined ? Commands.confined(program, folder, sandbox) : program, folder, time(usual));
            }
            case REMOTE -> {
                TimeControl usual = time(TimeControl.perMove(REMOTE_TIME));
                TimeControl measured = usual.withMeasuredLag();
                TimeControl time = lag.isPresent() ? usual : measured.withGrace(grace.orElse(measured.grace()));
                yield new Entrant(name, withArgument(spec, "remote:alice"), Origin.NETWORK, time);
            }
            case HUMAN -> throw new BadInput("a person can't enter a tournament. Try 'agon play'");
        };
    }

    /** An entrant's {@code nodes} and {@code depth}, as far as it has them. */
    public static Map<String, String> limits(Entrant entrant) {
        Map<String, String> options =
                entrant.kind() == Entrant.Kind.AGENT ? entrant.spec().options() : new HashMap<>();
        options.keySet().retainAll(List.of(Limits.NODES.key(), Limits.DEPTH.key()));
        return options;
    }

    /** The keys from which the same budgets can be made again. */
    Map<Key, String> keys() {
        Map<Key, String> keys = keys(binding.orElse(TimeControl.NONE), limits);
        grace.ifPresent(time -> keys.put(Key.GRACE, Durations.format(time)));
        lag.ifPresent(time -> keys.put(Key.LAG, Durations.format(time)));
        if (sandboxesEveryProgram) {
            keys.put(Key.SANDBOX, sandbox.mode());
        }
        if (sandbox.memoryBytes() != Sandbox.USUAL.memoryBytes()) {
            keys.put(Key.MEMORY, sandbox.memory());
        }
        return keys;
    }

    /** For a tournament that was stored without those keys: the time, nodes and depth on which its entrants agree. */
    public static Map<Key, String> sharedBy(List<Entrant> entrants) {
        List<TimeControl> times =
                entrants.stream().map(Entrant::time).distinct().toList();
        List<Map<String, String>> limits = entrants.stream()
                .map(Budgets::limits)
                .filter(own -> !own.isEmpty())
                .distinct()
                .toList();
        return keys(times.size() == 1 ? times.get(0) : TimeControl.NONE, limits.size() == 1 ? limits.get(0) : Map.of());
    }

    private static Map<Key, String> keys(TimeControl time, Map<String, String> limits) {
        Map<Key, String> keys = new EnumMap<>(Key.class);
        limits.forEach((key, value) -> keys.put(Key.parse(key), value));
        if (time.mode() != TimeControl.Mode.UNTIMED) {
            keys.put(time.mode() == TimeControl.Mode.CLOCK ? Key.CLOCK : Key.MOVE_TIME, time.toString());
        }
        return keys;
    }

    private TimeControl time(TimeControl usual) {
        TimeControl time = binding.orElse(usual);
        return time.withGrace(grace.orElse(time.grace())).withLag(lag.orElse(time.lag()));
    }

    /** With the tournament's {@code nodes} and {@code depth}, if the agent takes them and has neither of its own. */
    private Spec limited(Spec spec) {
        AgentType type = catalog.agentType(spec.name());
        Map<String, String> options = spec.options();
        if (!type.suits(game) || options.containsKey(Limits.NODES.key()) || options.containsKey(Limits.DEPTH.key())) {
            return spec;
        }
        type.options(game, catalog).stream()
                .map(Option::key)
                .filter(limits::containsKey)
                .forEach(key -> options.put(key, limits.get(key)));
        return Spec.of(spec.name(), options);
    }

    private void addLimit(Draft draft, Key key, Option<?> option) {
        draft.read(key, text -> option.reader().apply(text, Origin.NETWORK))
                .ifPresent(limit -> limits.put(option.key(), limit.toString()));
    }

    private static Spec withArgument(Spec spec, String example) {
        if (spec.argument().isEmpty()) {
            throw new BadInput(spec.name() + " needs more after a colon, as in " + example);
        }
        return spec;
    }

    private static TimeControl clock(String text) {
        String[] parts = text.split("\\+", 2);
        return TimeControl.clock(positive(parts[0]), parts.length == 1 ? Duration.ZERO : Durations.parse(parts[1]));
    }

    private static Duration positive(String text) {
        Duration time = Durations.parse(text);
        if (time.isZero()) {
            throw new BadInput("the time must be more than 0");
        }
        return time;
    }
}
