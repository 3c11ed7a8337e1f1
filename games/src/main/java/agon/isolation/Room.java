package agon.isolation;

import agon.game.Evaluator;
import agon.game.State;
import org.jspecify.annotations.Nullable;

/** Territory, weighed by its {@link OpenSquares}. Queens add the squares that they would get to first with one slide. */
final class Room implements Evaluator {
    /** Chosen by matches between 0.5, 1 and 2. */
    private static final double SLIDE_WEIGHT = 1.5;

    private final Territory territory;
    private final @Nullable Territory afterSlide;
    private final OpenSquares open;

    Room(Isolation game) {
        territory = new Territory(game.movement(), Territory.Travel.WALK);
        afterSlide =
                game.piece() == Piece.QUEEN ? new Territory(game.movement(), Territory.Travel.SLIDE_THEN_WALK) : null;
        open = new OpenSquares(game);
    }

    /** The seat's room less its opponents'. */
    @Override
    public double value(State state, int seat) {
        IsolationState now = (IsolationState) state;
        territory.share(now, seat).awardTies(state.seat() == seat);
        open.find(now.freeLow(), now.freeHigh());
        int lead = open.lead(territory);
        return afterSlide == null
                ? lead
                : lead + SLIDE_WEIGHT * afterSlide.share(now, seat).lead();
    }
}
