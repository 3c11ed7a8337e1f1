package agon.agent;

import agon.game.Eliminating;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.game.State;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The one scale on which searches compare positions. Every value is finite: heuristics and points lie between
 * -{@link #DECIDED} and {@link #DECIDED}, and wins and losses lie beyond. A win is worth more the sooner it comes, and
 * a loss is worth more the later it comes.
 */
public final class Values {
    /** A win at the root. A double holds whole numbers exactly up to nine times this, so plies can be subtracted. */
    public static final double WIN = 1e15;

    public static final double DECIDED = 8e14;

    /** Heuristics up to this size are taken as they are. */
    private static final double ORDINARY = 1e12;

    /** What a loser's whole share would add, so that coming second beats coming last at any ply. */
    private static final double PLACING = 1e14;

    /** Shares that are this close are equal but for rounding. */
    private static final double ROUNDING = 1e-9;

    private static final MathContext SHOWN_DIGITS = new MathContext(7);

    private final Game game;
    private final Scoring scoring;
    private final int seats;

    public Values(Game game) {
        this.game = game;
        scoring = game.traits().scoring();
        seats = game.seats();
    }

    /** A heuristic's value on this scale. NaN counts as 0, and huge values are squeezed but keep their order. */
    public static double bounded(double heuristic) {
        return Math.abs(heuristic) <= ORDINARY ? heuristic : squeezed(heuristic);
    }

    /** A seat's score, for a search that plays for nothing else. An adversary plays for the negative of seat 0's. */
    public static double score(Game game, State state, int seat) {
        return seat == 1 && game.hasAdversary() ? -state.score(0) : state.score(seat);
    }

    /** Whether a seat's result is known: the match is over, or goes on without it. */
    public boolean isSettled(State state, int seat) {
        return state.seat() == State.OVER || (seats > 2 && state instanceof Eliminating match && match.isOut(seat));
    }

    /** What a {@linkplain #isSettled settled} result is worth, {@code ply} moves below the root. An even draw is 0. */
    public double end(State over, int seat, int ply) {
        double utility = game.utility(over, seat);
        return switch (scoring) {
            case SHARES -> byRank(over, seat, utility, ply);
            case POINTS -> !Double.isInfinite(utility) ? bounded(utility) : utility > 0 ? win(ply) : loss(ply);
            case SOLVED -> utility > 0 ? win(ply) : loss(ply);
        };
    }

    /**
     * The same for a search that takes means. There the slightest risk of a loss would outweigh every heuristic value,
     * so an evaluator's own {@link Evaluator#lossValue} is used if it has one.
     */
    public double endForMean(State over, int seat, int ply, Evaluator evaluator) {
        double loss = evaluator.lossValue();
        boolean applies = Double.isFinite(loss) && game.utility(over, seat) == Double.NEGATIVE_INFINITY;
        return applies ? bounded(loss) : end(over, seat, ply);
    }

    public static double win(int ply) {
        return WIN - ply;
    }

    public static double loss(int ply) {
        return ply - WIN;
    }

    public static boolean isDecided(double value) {
        return Math.abs(value) > DECIDED;
    }

    /** The value as seen from so many plies deeper, as a table stores it. A negative number converts it back. */
    public static double deeper(double value, int plies) {
        return isDecided(value) ? value + Math.signum(value) * plies : value;
    }

    /** For people: {@code 1.5}, {@code win in 3}, {@code loss in 8}, counting plies. */
    public static String describe(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "-" : value > 0 ? "inf" : "-inf";
        }
        double plies = (WIN - Math.abs(value)) % (PLACING / 1000);
        if (isDecided(value) && plies <= Short.MAX_VALUE) {
            return (value > 0 ? "win" : "loss") + (plies < 1 ? "" : " in " + Math.round(plies));
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(SHOWN_DIGITS).stripTrailingZeros();
        return Math.abs(value) < ORDINARY ? rounded.toPlainString() : rounded.toString();
    }

    private double byRank(State over, int seat, double own, int ply) {
        if (over.seat() != State.OVER) {
            return placed(ply, own);
        }
        double rival = 0;
        for (int other = 0; other < seats; other++) {
            if (other != seat) {
                rival = Math.max(rival, game.utility(over, other));
            }
        }
        if (own > rival) {
            return win(ply);
        }
        // A tie for first place is a draw, unless so many share it that it pays less than second place alone would.
        double secondPlace = (seats - 2) / (seats * (seats - 1) / 2.0);
        boolean isDraw = own == rival && own > secondPlace - ROUNDING;
        return isDraw ? own - 1.0 / seats : placed(ply, own);
    }

    /** A loss that may still earn a share, as it does for all but the last of three or more seats. */
    private static double placed(int ply, double share) {
        return loss(ply) + Math.rint(share * 1000) * (PLACING / 1000);
    }

    /** The logarithm of the largest double is under 710, which keeps the result below {@link #DECIDED}. */
    private static double squeezed(double huge) {
        if (Double.isNaN(huge)) {
            return 0;
        }
        double size = Math.min(Math.abs(huge), Double.MAX_VALUE);
        return Math.copySign(ORDINARY * (1 + StrictMath.log(size / ORDINARY)), huge);
    }
}
