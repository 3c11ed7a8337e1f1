package agon.planning;

import agon.game.AbstractGame;
import agon.game.Evaluator;
import agon.game.Hashes;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.puzzle.MoveCosts;
import agon.spec.Spec;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A puzzle with costs: drive from the first town to the last. A move names the next town. */
public final class RoadMap extends AbstractGame {
    public static final double NO_ROAD = Double.POSITIVE_INFINITY;

    private final double[][] roads;
    private final double[] estimates;

    public RoadMap(List<String> towns, double[][] roads, double[] estimates) {
        super(Spec.parse("roads"), 1, new Traits(Scoring.SOLVED, false, towns.size(), 5, 0, "estimate"), towns);
        this.roads = roads;
        this.estimates = estimates;
    }

    /** The roads between Arad and Bucharest on Russell and Norvig's map, with their straight-line distances. */
    public static RoadMap romania() {
        List<String> towns = List.of("Arad", "Zerind", "Oradea", "Sibiu", "Fagaras", "Rimnicu", "Pitesti", "Bucharest");
        int[][] listed = {
            {0, 1, 75},
            {1, 2, 71},
            {2, 3, 151},
            {0, 3, 140},
            {3, 4, 99},
            {4, 7, 211},
            {3, 5, 80},
            {5, 6, 97},
            {6, 7, 101}
        };
        double[][] roads = new double[towns.size()][towns.size()];
        Arrays.stream(roads).forEach(row -> Arrays.fill(row, NO_ROAD));
        for (int[] road : listed) {
            roads[road[0]][road[1]] = road[2];
            roads[road[1]][road[0]] = road[2];
        }
        return new RoadMap(towns, roads, new double[] {366, 374, 380, 253, 176, 193, 100, 0});
    }

    @Override
    public State start() {
        return new Drive(0);
    }

    @Override
    public State parse(String position) {
        return new Drive(move(position));
    }

    @Override
    public Map<String, Object> view(State state) {
        return Map.of("board", List.of(List.of(name(((Drive) state).town))));
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        return Map.of("estimate", () -> (state, seat) -> estimates[((Drive) state).town]);
    }

    private final class Drive implements State, MoveCosts {
        private final Deque<Integer> earlier = new ArrayDeque<>();
        private int town;

        Drive(int town) {
            this.town = town;
        }

        @Override
        public int seat() {
            return moves(new int[roads.length], 0) == 0 ? OVER : 0;
        }

        @Override
        public int moves(int[] out, int from) {
            int end = from;
            for (int next = 0; next < roads.length && score(0) == 0; next++) {
                if (roads[town][next] != NO_ROAD) {
                    out[end++] = next;
                }
            }
            return end;
        }

        @Override
        public double cost(int move) {
            return roads[town][move];
        }

        @Override
        public void play(int move) {
            earlier.push(town);
            town = move;
        }

        @Override
        public void undo() {
            town = earlier.pop();
        }

        @Override
        public long key() {
            return Hashes.mix(town);
        }

        @Override
        public double score(int seat) {
            return town == roads.length - 1 ? 1 : 0;
        }

        @Override
        public State copy() {
            return new Drive(town);
        }
    }
}
