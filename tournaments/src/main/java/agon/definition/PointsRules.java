package agon.definition;

import agon.game.Game;
import agon.game.Milestones;
import agon.game.Scoring;

/**
 * What a game of points says about its leaderboards. It is stored with the tournament, so that a report needs no
 * plug-in.
 *
 * @param hasAdversary as in {@link Game#hasAdversary}
 * @param statesForfeits whether the game has a {@link Game#forfeitScore}
 */
public record PointsRules(boolean hasAdversary, boolean statesForfeits, Milestones milestones) {
    public static final PointsRules NONE = new PointsRules(false, false, Milestones.NONE);

    public static PointsRules of(Game game) {
        return game.traits().scoring() == Scoring.POINTS
                ? new PointsRules(
                        game.hasAdversary(), game.forfeitScore(game.start(), 0).isPresent(), game.milestones())
                : NONE;
    }

    /** How many leaderboards there are. The players of a seat are on the one of its number, modulo this. */
    public int boards() {
        return hasAdversary ? 2 : 1;
    }

    /** Whether a seat's forfeit must be ranked last, because its score may be better than playing on. */
    public boolean ranksForfeitLast(int seat) {
        return !statesForfeits || (hasAdversary && seat == 1);
    }
}
