package agon.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rows of text under a header, laid out for a terminal or for Markdown. Columns of figures align to the right. */
public final class Table {
    private static final Pattern FIGURE = Pattern.compile("|-|[-+±]? ?[\\d.,]+ ?(%|[µm]?s|[kMG])?");

    private final List<List<String>> rows = new ArrayList<>();

    public Table(String... header) {
        this(List.of(header));
    }

    public Table(List<String> header) {
        row(header);
    }

    public void row(String... cells) {
        row(List.of(cells));
    }

    public void row(List<String> cells) {
        rows.add(cells.stream().map(Plain::line).toList());
    }

    public String text() {
        return aligned(rows).stream()
                .map(cells -> String.join("  ", cells).stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    public String markdown() {
        List<List<String>> lines = aligned(rows.stream()
                .map(cells -> cells.stream().map(Plain::markdown).toList())
                .toList());
        lines.add(1, columns().mapToObj(i -> isFigures(i) ? "--:" : "---").toList());
        return lines.stream()
                .map(cells -> "| " + String.join(" | ", cells) + " |\n")
                .collect(Collectors.joining());
    }

    private List<List<String>> aligned(List<List<String>> cells) {
        List<List<String>> lines = new ArrayList<>();
        cells.forEach(row -> lines.add(new ArrayList<>()));
        columns().forEach(column -> {
            boolean right = isFigures(column);
            int width = cells.stream()
                    .mapToInt(row -> Plain.width(row.get(column)))
                    .max()
                    .orElse(0);
            for (int i = 0; i < cells.size(); i++) {
                String cell = cells.get(i).get(column);
                String padding = " ".repeat(width - Plain.width(cell));
                lines.get(i).add(right ? padding + cell : cell + padding);
            }
        });
        return lines;
    }

    private IntStream columns() {
        return IntStream.range(0, rows.get(0).size());
    }

    private boolean isFigures(int column) {
        return rows.stream()
                .skip(1)
                .allMatch(row -> FIGURE.matcher(row.get(column)).matches());
    }
}
