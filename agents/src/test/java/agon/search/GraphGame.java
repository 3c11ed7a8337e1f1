package agon.search;

import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Hashes;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A game written out as a graph without cycles, in which moves earn points. Many lines lead to one node, with different
 * points, lengths and likelihoods, and the key is the node alone, which is what catches a careless table.
 */
record GraphGame(int seats, Traits traits, List<Node> nodes) implements Game {
    /** No match is longer. */
    static final int PLIES = 9;

    private static final int MOST_MOVES = 3;

    /** Sums of powers of two, so that means are exact and ties are real. */
    private static final List<List<Double>> DICE =
            List.of(List.of(1.0), List.of(0.875, 0.125), List.of(0.25, 0.5, 0.25));

    record Edge(int target, double probability, List<Double> points) {}

    record Node(int seat, List<Edge> edges) {}

    /** Seats move in any order, and two seats may or may not be zero-sum. */
    static GraphGame random(int seats, boolean chance, Scoring scoring, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean zeroSum = seats == 2 && random.nextBoolean();
        // With points only for the last move, more lines reach a node with the same points.
        boolean paysAtTheEnd = random.nextBoolean();
        int width = 1 + random.nextInt(3);
        int size = width * (2 + random.nextInt(PLIES - 1));
        List<Node> nodes = new ArrayList<>();
        for (int id = 0; id < size; id++) {
            int seat = id > 0 && chance && random.nextInt(3) == 0 ? State.CHANCE : random.nextInt(seats);
            int nextLevel = (id / width + 1) * width;
            List<Edge> edges = new ArrayList<>();
            for (double probability : DICE.get(random.nextInt(8) == 0 ? 0 : 1 + random.nextInt(2))) {
                int target = Math.min(size, nextLevel + random.nextInt(random.nextInt(4) == 0 ? 2 * width : width));
                double unit = paysAtTheEnd && target < size ? 0 : 0.25;
                List<Double> points = new ArrayList<>();
                for (int earner = 0; earner < seats; earner++) {
                    points.add(zeroSum && earner == 1 ? 0 - points.get(0) : unit * (random.nextInt(7) - 4) + 0.0);
                }
                edges.add(new Edge(target, probability, points));
            }
            nodes.add(new Node(seat, edges));
        }
        return of(seats, chance, scoring, nodes, "guess");
    }

    /** One seat picks 1 or 5 points three times, and the game's heuristic knows nothing. */
    static GraphGame picks() {
        List<Node> nodes = IntStream.rangeClosed(1, 3)
                .mapToObj(next ->
                        new Node(0, List.of(new Edge(next, 1, List.of(1.0)), new Edge(next, 1, List.of(5.0)))))
                .toList();
        return of(1, false, Scoring.POINTS, nodes, "0");
    }

    private static GraphGame of(int seats, boolean chance, Scoring scoring, List<Node> nodes, String heuristic) {
        List<Node> all = new ArrayList<>(nodes);
        all.add(new Node(State.OVER, List.of()));
        return new GraphGame(seats, new Traits(scoring, chance, MOST_MOVES, 3, 0, heuristic), all);
    }

    @Override
    public Spec spec() {
        return Spec.parse("graph");
    }

    @Override
    public State start() {
        return new Walk();
    }

    @Override
    public State parse(String position) {
        return Moves.reach(this, null, List.of(position.split(",", -1)));
    }

    @Override
    public String name(int move) {
        return String.valueOf(move);
    }

    @Override
    public int move(String name) {
        return Integer.parseInt(name);
    }

    @Override
    public Map<String, Object> view(State state) {
        return Map.of("board", List.of());
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        Evaluator guess = (state, seat) -> state.score(seat) + Math.floorMod(Hashes.combine(state.key(), seat), 5);
        return Map.of("guess", () -> guess, "points", () -> State::score);
    }

    private final class Walk implements State {
        private final List<Edge> taken = new ArrayList<>();

        private int id() {
            return taken.isEmpty() ? 0 : taken.get(taken.size() - 1).target();
        }

        private double points(int seat) {
            double sum = 0;
            for (Edge edge : taken) {
                sum += edge.points().get(seat);
            }
            return sum;
        }

        @Override
        public int seat() {
            return nodes.get(id()).seat();
        }

        @Override
        public int moves(int[] out, int from) {
            int count = nodes.get(id()).edges().size();
            for (int move = 0; move < count; move++) {
                out[from + move] = move;
            }
            return from + count;
        }

        @Override
        public double probability(int move) {
            return nodes.get(id()).edges().get(move).probability();
        }

        @Override
        public void play(int move) {
            taken.add(nodes.get(id()).edges().get(move));
        }

        @Override
        public void undo() {
            taken.remove(taken.size() - 1);
        }

        @Override
        public long key() {
            return Hashes.combine(id(), 0);
        }

        /** In a game of shares, the points decide the ranks. */
        @Override
        public double score(int seat) {
            if (traits.scoring() == Scoring.POINTS || seat() != OVER) {
                return points(seat);
            }
            double beaten = -0.5;
            for (int other = 0; other < seats; other++) {
                beaten += (1 + Math.signum(points(seat) - points(other))) / 2;
            }
            return beaten / (seats * (seats - 1) / 2.0);
        }

        @Override
        public State copy() {
            Walk copy = new Walk();
            copy.taken.addAll(taken);
            return copy;
        }
    }
}
