package agon.standings;

import agon.rating.Anchor;
import agon.result.Result;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One way to put players in order. It belongs to one thread at a time. */
public interface Ranking {
    void add(Result result);

    /**
     * Ranks the results so far.
     *
     * @param totals of each player, by its number
     * @param stage how far each player got in a knockout, which counts before anything else
     * @param anchor which pins the scale, where players have ratings
     */
    Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor);
}
