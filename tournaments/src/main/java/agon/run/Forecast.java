package agon.run;

import agon.clock.TimeControl;
import agon.competition.Competition;
import agon.definition.Budgets;
import agon.definition.Definition;
import agon.definition.Opening;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.match.Entrant;
import agon.schedule.Openings;
import java.time.Duration;
import java.util.Map;
import java.util.SplittableRandom;

/** A rough idea of how long a tournament will take, from the budgets alone. */
public record Forecast(long matches, Duration time) {
    // The right order of magnitude for the bundled agents and games on a current core.
    private static final double NANOS_PER_NODE = 120;
    private static final double NANOS_PER_MOVE = 3000;
    private static final double NANOS_PER_PLAN = 50e6;

    private static final int SAMPLED_PLIES = 200;

    /** Pruning makes a search cost as much as a full one of about this share of its depth. */
    private static final double EFFECTIVE_DEPTH = 0.85;

    public static Forecast of(Definition definition, Game game, int concurrency) {
        long matches = Competition.of(definition).plannedMatches();
        double branching = branching(game, new Openings(definition, game).get(1));
        int moves = game.traits().typicalMoves();
        boolean isPuzzle = definition.scoring() == Scoring.SOLVED;
        double nanosPerSeat = definition.entrants().stream()
                .mapToDouble(entrant -> moves * NANOS_PER_MOVE
                        + (isPuzzle ? planning(entrant) : moves * thinking(entrant, moves, branching)))
                .average()
                .orElse(0);
        double nanos = nanosPerSeat * definition.seats() * matches / Math.max(1, Math.min(concurrency, matches));
        return new Forecast(matches, Duration.ofNanos((long) nanos));
    }

    /** Gives the time in round figures, since it is only a guess. */
    public String roughTime() {
        long seconds = Math.max(1, time.toSeconds());
        if (seconds < 100) {
            return seconds + " s";
        }
        long minutes = Math.round(seconds / 60.0);
        long hours = Math.round(seconds / 3600.0);
        return minutes < 100 ? minutes + " min" : hours < 48 ? hours + " h" : Math.round(hours / 24.0) + " days";
    }

    /** The geometric mean of the number of legal moves, over the first plies of a random match. */
    private static double branching(Game game, Opening opening) {
        State state = Moves.reach(game, opening.position(), opening.moves());
        SplittableRandom random = new SplittableRandom(0);
        int[] scratch = new int[game.traits().moveCodes()];
        double logs = 0;
        int plies = 0;
        for (; plies < SAMPLED_PLIES && state.seat() != State.OVER; plies++) {
            logs += Math.log(state.moves(scratch, 0));
            state.play(Moves.random(state, scratch, random));
        }
        return Math.max(2, Math.exp(logs / Math.max(1, plies)));
    }

    /** A planner searches once for a whole puzzle, and seldom needs all that it is allowed. */
    private static double planning(Entrant entrant) {
        return Math.min(thinking(entrant, 1, 2), NANOS_PER_PLAN);
    }

    private static double thinking(Entrant entrant, int moves, double branching) {
        TimeControl control = entrant.time();
        double allowed = switch (control.mode()) {
            case UNTIMED -> Double.POSITIVE_INFINITY;
            case PER_MOVE -> control.time().toNanos();
            case CLOCK ->
                control.time().toNanos() / (double) moves + control.increment().toNanos();
        };
        double nanos = Math.min(allowed, NANOS_PER_NODE * nodes(entrant, branching));
        return Double.isFinite(nanos) ? nanos : 0;
    }

    private static double nodes(Entrant entrant, double branching) {
        Map<String, String> options = Budgets.limits(entrant);
        double nodes = Double.parseDouble(options.getOrDefault("nodes", "Infinity"));
        double depth = Double.parseDouble(options.getOrDefault("depth", "Infinity"));
        return Math.min(nodes, Math.pow(branching, EFFECTIVE_DEPTH * depth));
    }
}
