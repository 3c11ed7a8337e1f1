package agon.planning;

import agon.agent.Meter;
import agon.game.Game;
import agon.game.State;
import agon.puzzle.Reversible;
import java.util.List;
import java.util.function.Predicate;

/** Breadth-first search, a level at a time. A tree numbers its nodes in the order found, so it is its own queue. */
final class BreadthFirst {
    private final SearchTree tree;
    private final int[] moves;
    private int expanded;

    private BreadthFirst(Game game, State root, int megabytes) {
        tree = new SearchTree(root, false, megabytes);
        moves = new int[game.traits().moveCodes()];
    }

    static Planner forwards(Game game, PlanLimits limits) {
        return (start, meter) -> {
            BreadthFirst search = new BreadthFirst(game, start, limits.megabytes());
            for (int depth = 0; depth < limits.depth() && search.waiting() > 0 && !meter.stopped(); depth++) {
                int goal = search.expandLevel(Puzzles::isSolved, meter);
                if (goal != SearchTree.NONE) {
                    return search.tree.path(goal);
                }
            }
            return List.of();
        };
    }

    /** Searches from the start and from the goal, always on the side with the smaller level, until the two meet. */
    static Planner bothWays(Game game, PlanLimits limits) {
        Reversible puzzle = (Reversible) game;
        int half = (limits.megabytes() + 1) / 2;
        return (start, meter) -> {
            BreadthFirst forwards = new BreadthFirst(game, start.copy(), half);
            BreadthFirst backwards = new BreadthFirst(game, puzzle.fromGoal(), half);
            for (int depth = 0; depth < limits.depth() && forwards.waiting() > 0 && !meter.stopped(); depth++) {
                BreadthFirst side = forwards.waiting() <= backwards.waiting() ? forwards : backwards;
                SearchTree other = side == forwards ? backwards.tree : forwards.tree;
                int met = side.expandLevel(state -> other.find(state.key()) != SearchTree.NONE, meter);
                if (met != SearchTree.NONE) {
                    List<Integer> plan = join(
                            puzzle,
                            forwards.tree,
                            backwards.tree,
                            side.tree.goTo(met).key());
                    return fitsTheMatch(plan, start) ? plan : List.of();
                }
            }
            return List.of();
        };
    }

    private static List<Integer> join(Reversible puzzle, SearchTree forwards, SearchTree backwards, long meeting) {
        List<Integer> plan = forwards.path(forwards.find(meeting));
        List<Integer> fromGoal = backwards.path(backwards.find(meeting));
        for (int i = fromGoal.size() - 1; i >= 0; i--) {
            plan.add(puzzle.reverse(fromGoal.get(i)));
        }
        return plan;
    }

    /** A plan may be too long, since the search from the goal knows nothing of a puzzle's limit on moves. */
    private static boolean fitsTheMatch(List<Integer> plan, State state) {
        for (int move : plan) {
            if (state.seat() == State.OVER) {
                return false;
            }
            state.play(move);
        }
        return true;
    }

    private int waiting() {
        return tree.size() - expanded;
    }

    /** Stops at the first new node that is wanted, and returns it, or else {@link SearchTree#NONE}. */
    private int expandLevel(Predicate<State> wanted, Meter meter) {
        for (int end = tree.size(); expanded < end && !meter.stopped(); expanded++) {
            State state = tree.goTo(expanded);
            int count = Puzzles.movesToTry(state, moves);
            for (int i = 0; i < count && meter.visit(); i++) {
                state.play(moves[i]);
                long key = state.key();
                boolean isNew = tree.find(key) == SearchTree.NONE;
                boolean isWanted = isNew && wanted.test(state);
                state.undo();
                int node = isNew ? tree.add(key, expanded, moves[i], 0) : SearchTree.NONE;
                if (isWanted) {
                    return node;
                }
            }
        }
        return SearchTree.NONE;
    }
}
