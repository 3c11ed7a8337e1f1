package agon.report;

import agon.standings.Measure;
import agon.standings.Standing;
import agon.text.Figures;
import agon.text.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The leaderboard as a table for people. A column that has nothing to show is left out. */
public final class Columns {
    private static final int MOST_MILESTONES = 5;

    private final List<Standing> standings;
    private final List<String> header = new ArrayList<>();
    private final List<List<String>> columns = new ArrayList<>();

    private Columns(List<Standing> standings) {
        this.standings = standings;
    }

    public static Table table(List<Standing> standings, String role) {
        Columns table = new Columns(standings);
        table.add("#", line -> String.valueOf(line.rank()));
        table.add(role, Columns::label);
        if (standings.stream().anyMatch(line -> line.version() != null && line.version() > 1)) {
            table.add("Version", line -> Objects.toString(line.version(), null));
        }
        table.add("Stage", Standing::stage);
        table.addRatings();
        table.addPoints();
        table.addPuzzles();
        table.add("Forfeits", line -> Figures.whole(line.forfeits()));
        table.add("Beats next", line -> line.beatsNext() == null ? null : Figures.percent(line.beatsNext()));
        table.add("Budget", Standing::budget);
        table.add("Depth", line -> line.meanDepth() == null ? null : Figures.fixed(line.meanDepth(), 1));
        table.add("ms/move", line -> line.msPerMove() == 0 ? null : Figures.millis(line.msPerMove()));
        table.add("Peak MB", line -> Objects.toString(line.peakMemoryMb(), null));
        return table.build();
    }

    static int decimalsOfPoints(List<Standing> standings) {
        return Figures.decimalsOfPoints(standings.stream()
                .mapToDouble(line -> Math.abs(line.meanScore()))
                .max()
                .orElse(0));
    }

    private static String label(Standing line) {
        String note =
                line.departure() == null && Boolean.TRUE.equals(line.provisional()) ? "provisional" : line.departure();
        return line.name() + (note == null ? "" : " (" + note + ")");
    }

    private void addRatings() {
        add("Group", Measure.Elo.class, (line, elo) -> Objects.toString(elo.group(), null));
        add("Elo", Measure.Elo.class, (line, elo) -> Figures.signed(elo.elo()));
        add("95%", Measure.Elo.class, (line, elo) -> "±" + Figures.whole(elo.eloHigh() - elo.elo()));
        add("Score", Measure.Elo.class, (line, elo) -> Figures.percent(line.meanScore()));
        add("Won", Measure.Elo.class, (line, elo) -> Figures.whole(line.wins()));
        if (standings.stream().anyMatch(line -> line.draws() > 0)) {
            add("Drawn", Measure.Elo.class, (line, elo) -> Figures.whole(line.draws()));
        }
        add("Lost", Measure.Elo.class, (line, elo) -> Figures.whole(line.losses()));
    }

    private void addPoints() {
        int decimals = decimalsOfPoints(standings);
        add("Group", Measure.Points.class, (line, points) -> Objects.toString(points.group(), null));
        add("Mean score", Measure.Points.class, (line, points) -> Figures.fixed(line.meanScore(), decimals));
        add(
                "95%",
                Measure.Points.class,
                (line, points) -> "±" + Figures.fixed(points.meanScoreHigh() - line.meanScore(), decimals));
        add("Played", Measure.Points.class, (line, points) -> Figures.whole(line.played()));
        List<Integer> milestones = standings.isEmpty()
                ? List.of()
                : List.copyOf(reached(standings.get(0)).keySet());
        for (int milestone : milestones.subList(Math.max(0, milestones.size() - MOST_MILESTONES), milestones.size())) {
            add(
                    "≥" + milestone,
                    Measure.Points.class,
                    (line, points) -> Figures.percent(reached(line).getOrDefault(milestone, 0.0)));
        }
    }

    private void addPuzzles() {
        add("Solved", Measure.Solved.class, (line, puzzles) -> Figures.whole(puzzles.solved()));
        add("Of", Measure.Solved.class, (line, puzzles) -> Figures.whole(line.played()));
        if (standings.stream().anyMatch(line -> line.counted() != null && line.counted() < line.played())) {
            add("Lately", Measure.Solved.class, (line, puzzles) -> Figures.percent(line.meanScore()));
        }
        if (standings.stream()
                .anyMatch(line -> line.measure() instanceof Measure.Solved puzzles
                        && puzzles.meanCost() != puzzles.meanMoves())) {
            add(
                    "Cost",
                    Measure.Solved.class,
                    (line, puzzles) -> puzzles.solved() == 0 ? null : Figures.significant(puzzles.meanCost()));
        }
        add(
                "Moves",
                Measure.Solved.class,
                (line, puzzles) -> puzzles.solved() == 0 ? null : Figures.fixed(puzzles.meanMoves(), 1));
        add(
                "Nodes",
                Measure.Solved.class,
                (line, puzzles) -> puzzles.meanNodes() == 0 ? null : Figures.whole(puzzles.meanNodes()));
        add(
                "ms/puzzle",
                Measure.Solved.class,
                (line, puzzles) -> puzzles.meanMs() == 0 ? null : Figures.millis(puzzles.meanMs()));
    }

    private static Map<Integer, Double> reached(Standing line) {
        return line.measure() instanceof Measure.Points points && points.reached() != null
                ? points.reached()
                : Map.of();
    }

    private interface Cell<M> {
        @Nullable
        String of(Standing line, M measure);
    }

    private <M extends Measure> void add(String title, Class<M> kind, Cell<M> cell) {
        add(title, line -> kind.isInstance(line.measure()) ? cell.of(line, kind.cast(line.measure())) : null);
    }

    private interface Text {
        @Nullable
        String of(Standing line);
    }

    private void add(String title, Text cell) {
        List<String> cells = standings.stream()
                .map(line -> Objects.requireNonNullElse(cell.of(line), ""))
                .toList();
        if (cells.stream().anyMatch(text -> !text.isEmpty())) {
            header.add(title);
            columns.add(cells);
        }
    }

    private Table build() {
        Table table = new Table(header);
        for (int i = 0; i < standings.size(); i++) {
            int row = i;
            table.row(columns.stream().map(column -> column.get(row)).toList());
        }
        return table;
    }
}
