package agon.optimizer;

import agon.optimizer.Optimizer.Duel;
import agon.optimizer.Optimizer.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Ranks many points on few matches: they stand in a ring, and each meets its nearest neighbours there. */
final class Field {
    private Field() {}

    /** Each point has twice {@code reach} duels. */
    static Step contest(List<Point> points, int reach) {
        List<Duel> duels = new ArrayList<>();
        for (int gap = 1; gap <= reach; gap++) {
            for (int i = 0; i < points.size(); i++) {
                duels.add(new Duel(points.get(i), points.get((i + gap) % points.size())));
            }
        }
        return new Step(duels, 1);
    }

    /** Best first. Equals keep their order. */
    static List<Point> ranked(List<Point> points, Step contest, List<Double> leads) {
        Map<Point, Double> totals = new HashMap<>();
        for (int i = 0; i < leads.size(); i++) {
            totals.merge(contest.duels().get(i).challenger(), leads.get(i), Double::sum);
            totals.merge(contest.duels().get(i).holder(), -leads.get(i), Double::sum);
        }
        return points.stream()
                .sorted(Comparator.comparingDouble(point -> -totals.getOrDefault(point, 0.0)))
                .toList();
    }
}
