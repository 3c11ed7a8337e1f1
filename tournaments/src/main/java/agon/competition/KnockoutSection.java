package agon.competition;

import agon.definition.Definition;
import agon.schedule.Knockout;
import agon.spec.Numbers;
import agon.text.Table;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A knockout's ties, stage by stage. */
record KnockoutSection(List<NamedTie> ties) implements Section {
    /** A {@link Knockout.Tie} in words. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record NamedTie(
            String stage,
            List<String> players,
            List<Double> points,
            @Nullable String winner,
            @Nullable String decidedBy) {}

    static Section of(Knockout knockout, Definition definition) {
        List<String> names = definition.names();
        return new KnockoutSection(knockout.ties().stream()
                .map(tie -> new NamedTie(
                        Objects.requireNonNull(definition.format().stageName(tie.stage(), names.size())),
                        tie.players().stream().map(names::get).toList(),
                        tie.points(),
                        tie.winner() == null ? null : names.get(tie.winner()),
                        tie.decision() == null ? null : tie.decision().name().toLowerCase(Locale.ROOT)))
                .toList());
    }

    @Override
    public Map<String, Object> fields() {
        return Map.of("ties", ties);
    }

    @Override
    public void layOut(Layout page) {
        Table table = new Table("Stage", "Tie", "Points", "Winner");
        for (NamedTie tie : ties) {
            String how = "points".equals(tie.decidedBy()) ? "" : " (" + tie.decidedBy() + ")";
            table.row(
                    tie.stage(),
                    String.join(" v ", tie.players()),
                    Numbers.plain(tie.points().get(0)) + " to "
                            + Numbers.plain(tie.points().get(1)),
                    tie.winner() == null ? "" : tie.winner() + how);
        }
        page.leaderboard();
        page.table(table);
        page.comparisons();
        page.forfeits();
    }
}
