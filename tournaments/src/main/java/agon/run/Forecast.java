package agon.run;

import agon.clock.TimeControl;
import agon.definition.Budgets;
import agon.definition.Definition;
import agon.game.Game;
import agon.game.Scoring;
import java.time.Duration;
import java.util.Optional;

/**
 * How long a tournament will take. Budgets don't tell, since a program may answer at once and a good player's match may be a
 * hundred times as long as a poor one's. So it watches the pace of play, and speaks once that has become steady.
 */
public final class Forecast {
    private static final Duration SHORTEST_STRETCH = Duration.ofSeconds(2);

    /** A stretch is a whole round, in which slow and quick entrants all have their turn, but within these limits. */
    private static final long FEWEST_MATCHES = 16;

    private static final long MOST_MATCHES = 1000;

    /** Two stretches in a row whose paces differ by less than this factor are steady. */
    private static final double STEADY = 1.3;

    private final long planned;
    private final long matchesPerStretch;
    private Duration stretchBegan = Duration.ZERO;
    private long playedBefore;
    private double lastNanosPerMatch = Double.NaN;
    private boolean hasSpoken;

    public Forecast(Definition definition, long played, long planned) {
        this.planned = planned;
        playedBefore = played;
        matchesPerStretch = Math.max(FEWEST_MATCHES, Math.min(planned / definition.rounds(), MOST_MATCHES));
        hasSpoken = definition.format().mayEndEarly();
    }

    /** The time left, at the one moment when it can first be told. */
    public Optional<Duration> observe(Duration elapsed, long played) {
        Duration stretch = elapsed.minus(stretchBegan);
        if (hasSpoken || stretch.compareTo(SHORTEST_STRETCH) < 0 || played - playedBefore < matchesPerStretch) {
            return Optional.empty();
        }
        double nanosPerMatch = stretch.toNanos() / (double) (played - playedBefore);
        hasSpoken = Math.abs(Math.log(nanosPerMatch / lastNanosPerMatch)) < Math.log(STEADY);
        lastNanosPerMatch = nanosPerMatch;
        stretchBegan = elapsed;
        playedBefore = played;
        Duration left = Duration.ofNanos((long) (nanosPerMatch * (planned - played)));
        return hasSpoken && left.compareTo(stretch) > 0 ? Optional.of(left) : Optional.empty();
    }

    /** How long matches of the usual length would take if all used their time in full. It needs no play, but clocks. */
    public static Optional<Duration> allowed(Definition definition, Game game, long matches, int concurrency) {
        int moves = game.traits().typicalMoves();
        boolean hasUnknownPace = definition.entrants().stream()
                .anyMatch(entrant -> entrant.time().mode() == TimeControl.Mode.UNTIMED
                        && !Budgets.limits(entrant).isEmpty());
        double nanosPerSeat = definition.entrants().stream()
                .mapToDouble(entrant -> nanos(entrant.time(), moves))
                .average()
                .orElse(0);
        if (hasUnknownPace || nanosPerSeat == 0 || definition.scoring() != Scoring.SHARES) {
            return Optional.empty();
        }
        return Optional.of(Duration.ofNanos(
                (long) (nanosPerSeat * definition.seats() * matches / Math.max(1, Math.min(concurrency, matches)))));
    }

    /** In round figures, as befits a guess. */
    public static String roughly(Duration time) {
        long seconds = Math.max(1, time.toSeconds());
        if (seconds < 100) {
            return seconds + " s";
        }
        long minutes = Math.round(seconds / 60.0);
        long hours = Math.round(seconds / 3600.0);
        return minutes < 100 ? minutes + " min" : hours < 48 ? hours + " h" : Math.round(hours / 24.0) + " days";
    }

    private static double nanos(TimeControl control, int moves) {
        return switch (control.mode()) {
            case UNTIMED -> 0;
            case PER_MOVE -> (double) moves * control.time().toNanos();
            case CLOCK ->
                control.time().toNanos() + (double) moves * control.increment().toNanos();
        };
    }
}
