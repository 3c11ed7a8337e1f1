package agon.report;

import agon.competition.Section;
import agon.standings.Crosstable;
import agon.standings.Standing;
import agon.text.Figures;
import agon.text.Plain;
import agon.text.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A report for reading, in a terminal or as Markdown. */
final class TextReport implements Section.Layout {
    /** A wider crosstable would wrap. The other formats have it whole. */
    private static final int WIDEST_CROSSTABLE = 24;

    private static final int STDERR_LINES = 12;

    private final Report report;
    private final boolean isMarkdown;
    private final List<String> blocks = new ArrayList<>();

    TextReport(Report report, boolean isMarkdown) {
        this.report = report;
        this.isMarkdown = isMarkdown;
    }

    String render() {
        lines(report.warnings());
        blocks.add(
                (isMarkdown ? "## " : "") + text(report.name()) + (isMarkdown ? "\n\n" : "\n") + text(facts()) + "\n");
        report.section().layOut(this);
        return String.join("\n", blocks);
    }

    @Override
    public void leaderboard() {
        table(Columns.table(report.standings(), "Agent"));
        if (report.adversaries() != null) {
            table(Columns.table(report.adversaries(), "Adversary"));
        }
    }

    @Override
    public void comparisons() {
        lines(report.remarks());
        if (report.crosstable() != null && report.standings().size() <= WIDEST_CROSSTABLE) {
            table(crosstable(report.crosstable()));
        }
        specs();
    }

    @Override
    public void forfeits() {
        report.forfeits().forEach(this::forfeit);
        for (Standing line : report.standings()) {
            if (line.detail() != null) {
                lines(List.of(line.name() + " is broken:"));
                quote(line.detail().lines().limit(STDERR_LINES).toList());
            }
        }
    }

    private String facts() {
        String matches = Figures.whole(report.matches())
                + (report.planned() > report.matches() && !report.status().equals("finished")
                        ? " of " + Figures.whole(report.planned())
                        : "")
                + " matches";
        if (report.id() == 0) {
            return matches;
        }
        return "Tournament " + report.id() + ", " + report.status() + ": " + matches + " of " + report.game()
                + (report.seed() == null ? "" : ", seed " + report.seed());
    }

    private Table crosstable(Crosstable crosstable) {
        List<String> header = new ArrayList<>(List.of("#", "Score against"));
        report.standings().forEach(line -> header.add(String.valueOf(line.rank())));
        Table table = new Table(header);
        for (Standing line : report.standings()) {
            int row = line.rank() - 1;
            List<String> cells = new ArrayList<>(List.of(String.valueOf(line.rank()), line.name()));
            for (int column = 0; column < report.standings().size(); column++) {
                int played = crosstable.played[row][column];
                cells.add(played == 0 ? "-" : Figures.percent(crosstable.points[row][column] / played));
            }
            table.row(cells);
        }
        return table;
    }

    private void specs() {
        Table table = new Table("Agent", "Spec");
        List<Standing> known =
                report.standings().stream().filter(line -> line.spec() != null).toList();
        known.forEach(line -> table.row(line.name(), String.valueOf(line.spec())));
        if (!known.isEmpty()) {
            table(table);
        }
    }

    private void forfeit(Report.Forfeit forfeit) {
        String times = forfeit.count() == 1 ? "once" : Figures.whole(forfeit.count()) + " times";
        lines(List.of(
                forfeit.name() + " forfeited " + times + " by " + forfeit.reason() + ". In match " + forfeit.match()
                        + ": " + forfeit.detail() + (forfeit.stderr().isBlank() ? "" : ". Its stderr ended:")));
        List<String> stderr = forfeit.stderr().strip().lines().toList();
        quote(stderr.subList(Math.max(0, stderr.size() - STDERR_LINES), stderr.size()));
    }

    /** Indented lines are a block of code in Markdown, in which nothing is markup. */
    private void quote(List<String> lines) {
        if (!lines.isEmpty()) {
            blocks.add(lines.stream()
                    .map(line -> "    " + Plain.line(line.replace('\t', ' ')) + "\n")
                    .collect(Collectors.joining()));
        }
    }

    @Override
    public void lines(List<String> lines) {
        if (!lines.isEmpty()) {
            blocks.add(
                    lines.stream().map(line -> text(line) + "\n").collect(Collectors.joining(isMarkdown ? "\n" : "")));
        }
    }

    @Override
    public void table(Table table) {
        blocks.add(isMarkdown ? table.markdown() : table.text());
    }

    private String text(String text) {
        return isMarkdown ? Plain.markdown(text) : Plain.line(text);
    }
}
