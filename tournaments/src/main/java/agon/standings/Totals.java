package agon.standings;

import agon.match.Reason;
import agon.result.Effort;
import agon.result.Result;
import agon.result.Snapshot;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** What one player has done, whatever the game. */
public final class Totals {
    /** How often a player forfeited for one reason, and the latest match in which it did. */
    public record Forfeits(int count, long match) {}

    private final Map<Reason, Forfeits> forfeits = new EnumMap<>(Reason.class);
    private int played;
    private boolean isReplaced;
    private double score;
    private Effort effort = Effort.NONE;

    void add(long match, Result.Seat seat) {
        played++;
        score += seat.score();
        effort = effort.plus(seat.effort());
        if (seat.forfeit() != null) {
            forfeits.merge(
                    seat.forfeit(),
                    new Forfeits(1, match),
                    (old, one) -> new Forfeits(old.count() + 1, Math.max(old.match(), match)));
        }
    }

    void transfer(Snapshot snapshot) {
        played = snapshot.integer(played);
        score = snapshot.decimal(score);
        effort = new Effort(
                snapshot.number(effort.moves()),
                snapshot.number(effort.nanos()),
                snapshot.number(effort.searches()),
                snapshot.number(effort.depths()),
                snapshot.number(effort.nodes()));
        for (Reason reason : Reason.values()) {
            if (snapshot.flag(forfeits.containsKey(reason))) {
                Forfeits own = forfeits.getOrDefault(reason, new Forfeits(0, 0));
                forfeits.put(reason, new Forfeits(snapshot.integer(own.count()), snapshot.number(own.match())));
            }
        }
    }

    /** Takes the player off a ladder's leaderboard. Its results still count for its opponents. */
    public void markReplaced() {
        isReplaced = true;
    }

    boolean isReplaced() {
        return isReplaced;
    }

    public int played() {
        return played;
    }

    public double meanScore() {
        return played == 0 ? 0 : score / played;
    }

    public Effort effort() {
        return effort;
    }

    public Map<Reason, Forfeits> forfeits() {
        return Collections.unmodifiableMap(forfeits);
    }

    public int forfeitCount() {
        return forfeits.values().stream().mapToInt(Forfeits::count).sum();
    }
}
