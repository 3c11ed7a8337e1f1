package agon.game;

import java.util.List;

/**
 * The values that {@link Game#milestone} can have.
 *
 * @param levels of which a leaderboard lists those that lie between the lowest and the highest that were reached
 * @param goal the level that people compare, which always counts as one of those reached, or 0 if there is none
 */
public record Milestones(List<Integer> levels, int goal) {
    public static final Milestones NONE = new Milestones(List.of(), 0);
}
