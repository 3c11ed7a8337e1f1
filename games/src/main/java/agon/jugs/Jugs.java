package agon.jugs;

import agon.game.Evaluator;
import agon.game.State;
import agon.puzzle.PackedPuzzle;
import agon.spec.BadInput;
import agon.spec.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The rules of water jugs. A position has ten bits a jug, and a move that would change nothing is illegal. */
public final class Jugs extends PackedPuzzle {
    private static final int BITS = 10;

    /** The tap as a source, and the drain as a target. */
    private static final int OUTSIDE = -1;

    /** Water flows until the source is empty or the target full. */
    private record Flow(int source, int target) {
        String name() {
            if (source == OUTSIDE) {
                return "fill-" + Litres.letter(target);
            }
            char from = Litres.letter(source);
            return target == OUTSIDE ? "empty-" + from : "pour-" + from + "-" + Litres.letter(target);
        }
    }

    private final Litres sizes;
    private final int[] capacities;
    private final int[] goal;
    private final List<Flow> flows;
    private final boolean tap;
    private final long start;

    Jugs(Settings settings) {
        super(settings, flows(settings).stream().map(Flow::name).toList(), "unmet");
        flows = flows(settings);
        tap = settings.get(JugsType.TAP);
        sizes = settings.get(JugsType.CAPACITIES);
        capacities = forEachJug(sizes, 0);
        goal = forEachJug(
                BadInput.at("goal of jugs", () -> settings.get(JugsType.GOAL).within(sizes)), Litres.ANY);
        start = BadInput.at("start of jugs", () -> solvable(settings.get(JugsType.START)));
    }

    @Override
    protected boolean isGoal(long position) {
        return wrongJugs(position) == 0;
    }

    @Override
    protected boolean isStuck(long position) {
        return position == 0 && !tap;
    }

    @Override
    protected int moves(long position, int[] out, int from) {
        int end = from;
        for (int move = 0; move < flows.size(); move++) {
            if (after(position, move) != position) {
                out[end++] = move;
            }
        }
        return end;
    }

    @Override
    protected long after(long position, int move) {
        int source = flows.get(move).source();
        int target = flows.get(move).target();
        int offered = source == OUTSIDE ? Litres.MOST : litres(position, source);
        int room = target == OUTSIDE ? Litres.MOST : capacities[target] - litres(position, target);
        int moved = Math.min(offered, room);
        return position - pack(source, moved) + pack(target, moved);
    }

    @Override
    public State start() {
        return at(start);
    }

    @Override
    public State parse(String position) {
        return BadInput.at("position " + BadInput.quote(position), () -> {
            Litres litres = Litres.exact(position);
            if (litres.size() < capacities.length) {
                throw new BadInput("it should have the litres in each of " + capacities.length + " jugs");
            }
            return at(solvable(litres));
        });
    }

    @Override
    public Map<String, Object> view(State state) {
        Map<String, Object> view = new LinkedHashMap<>();
        view.put(
                "board",
                List.of(jugs().mapToObj(jug -> litres(position(state), jug)).toList()));
        view.put("capacities", sizes.amounts());
        view.put(
                "goal",
                jugs().mapToObj(jug -> goal[jug] == Litres.ANY ? null : goal[jug])
                        .toList());
        view.put("moves", movesMade(state));
        return view;
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        Map<String, Supplier<Evaluator>> features = new LinkedHashMap<>();
        features.put("misplaced", () -> (state, seat) -> wrongJugs(position(state)));
        features.put("litres_off", () -> (state, seat) -> litresOff(position(state)));
        return features;
    }

    private int wrongJugs(long position) {
        int wrong = 0;
        for (int jug = 0; jug < goal.length; jug++) {
            wrong += goal[jug] == Litres.ANY || goal[jug] == litres(position, jug) ? 0 : 1;
        }
        return wrong;
    }

    private int litresOff(long position) {
        int off = 0;
        for (int jug = 0; jug < goal.length; jug++) {
            off += goal[jug] == Litres.ANY ? 0 : Math.abs(goal[jug] - litres(position, jug));
        }
        return off;
    }

    /** Packs a position, once a breadth-first search has found that it can be solved within the limit. */
    private long solvable(Litres litres) {
        int[] amounts = forEachJug(litres.within(sizes), 0);
        long position = jugs().mapToLong(jug -> pack(jug, amounts[jug])).sum();
        Set<Long> seen = new HashSet<>(List.of(position));
        List<Long> level = List.of(position);
        for (int moves = 0; level.stream().noneMatch(this::isGoal); moves++) {
            if (level.isEmpty()) {
                throw new BadInput("it is unsolvable: no moves lead from " + litres + " to the goal");
            }
            if (moves == limit()) {
                throw new BadInput("it is unsolvable within the limit of " + limit() + " moves");
            }
            level = level.stream()
                    .flatMap(from -> IntStream.range(0, flows.size()).mapToObj(move -> after(from, move)))
                    .filter(seen::add)
                    .toList();
        }
        return position;
    }

    private IntStream jugs() {
        return IntStream.range(0, sizes.size());
    }

    private int[] forEachJug(Litres litres, int fallback) {
        return jugs().map(jug -> litres.get(jug, fallback)).toArray();
    }

    private static int litres(long position, int jug) {
        return (int) (position >>> (BITS * jug)) & ((1 << BITS) - 1);
    }

    private static long pack(int jug, int litres) {
        return jug == OUTSIDE ? 0 : (long) litres << (BITS * jug);
    }

    private static List<Flow> flows(Settings settings) {
        int count = settings.get(JugsType.CAPACITIES).size();
        List<Flow> flows = new ArrayList<>();
        for (int source = settings.get(JugsType.TAP) ? OUTSIDE : 0; source < count; source++) {
            for (int target = OUTSIDE; target < count; target++) {
                if (source != target) {
                    flows.add(new Flow(source, target));
                }
            }
        }
        return flows;
    }
}
