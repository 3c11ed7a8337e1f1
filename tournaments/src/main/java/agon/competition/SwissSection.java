package agon.competition;

import agon.definition.Definition;
import agon.schedule.Swiss;
import agon.spec.Numbers;
import agon.text.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The points by which a Swiss pairs its entrants, highest first. */
record SwissSection(List<SwissScore> scores) implements Section {
    record SwissScore(String name, double points, int byes) {}

    static Section of(Swiss swiss, Definition definition) {
        List<String> names = definition.names();
        return new SwissSection(IntStream.range(0, names.size())
                .mapToObj(player -> new SwissScore(names.get(player), swiss.points(player), swiss.byes(player)))
                .sorted(Comparator.comparingDouble(SwissScore::points).reversed())
                .toList());
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("swiss", scores);
    }

    @Override
    public void layOut(Layout page) {
        Table table = new Table("Agent", "Points", "Byes");
        scores.forEach(score -> table.row(score.name(), Numbers.plain(score.points()), String.valueOf(score.byes())));
        page.leaderboard();
        page.table(table);
        page.comparisons();
        page.forfeits();
    }
}
