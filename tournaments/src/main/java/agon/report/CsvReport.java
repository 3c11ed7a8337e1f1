package agon.report;

import agon.json.Json;
import agon.match.Version;
import agon.roster.RosterRow;
import agon.standings.Crosstable;
import agon.standings.Standing;
import agon.text.Sheet;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The leaderboard for a spreadsheet: the fields of its JSON, and then the crosstable as a column for each opponent. */
final class CsvReport {
    private static final int LONGEST_DETAIL = 300;

    private CsvReport() {}

    static String render(Report report) {
        List<Map<String, Object>> rows = new ArrayList<>();
        report.standings().forEach(line -> rows.add(fields(line, report.adversaries() == null ? "" : "player")));
        if (report.adversaries() != null) {
            report.adversaries().forEach(line -> rows.add(fields(line, "adversary")));
        }
        List<Map<String, Object>> scores = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            scores.add(crosstable(report, index));
        }
        return Sheet.write(joined(List.of(rows, scores)));
    }

    /** A row for each student, with who that is and what was handed in after the name. */
    static String render(Gradebook gradebook) {
        Report report = gradebook.report();
        List<Map<String, Object>> names = new ArrayList<>();
        List<RosterRow> students = new ArrayList<>();
        List<Map<String, Object>> handIns = new ArrayList<>();
        List<Map<String, Object>> results = new ArrayList<>();
        List<Map<String, Object>> scores = new ArrayList<>();
        for (int index = 0; index < gradebook.grades().size(); index++) {
            Grade grade = gradebook.grades().get(index);
            // Where students play only baselines, a column for each classmate would be empty.
            Map<String, Object> against =
                    report.schedule().equals("baselines") ? new LinkedHashMap<>() : crosstable(report, index);
            gradebook.baselines().forEach(name -> against.putIfAbsent("vs " + name, ""));
            grade.against().forEach((name, tally) -> against.put("vs " + name, tally.score()));
            for (Map<String, Object> result : results(grade, report.adversaries() != null)) {
                for (RosterRow student : grade.students().isEmpty()
                        ? List.of(new RosterRow(grade.name(), Map.of()))
                        : grade.students()) {
                    Map<String, Object> name = new LinkedHashMap<>();
                    name.put("rank", result.getOrDefault("rank", ""));
                    name.put("name", grade.name());
                    names.add(name);
                    students.add(new RosterRow(grade.name(), student.columns()));
                    handIns.add(handIn(grade.entry()));
                    results.add(result);
                    scores.add(against);
                }
            }
        }
        Set<String> own = Stream.of(names, handIns, results, scores)
                .flatMap(List::stream)
                .flatMap(row -> row.keySet().stream())
                .map(title -> title.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        List<Map<String, Object>> people =
                students.stream().map(student -> columns(student, own)).toList();
        return Sheet.write(joined(List.of(names, people, handIns, results, scores)));
    }

    private static Map<String, Object> handIn(Grade.@Nullable Entry entry) {
        Map<String, Object> row = new LinkedHashMap<>();
        Version version = entry == null ? null : entry.entrant().version();
        if (entry != null && version != null) {
            row.put("version", version.number());
            row.put("submitted", version.submitted().truncatedTo(ChronoUnit.SECONDS));
            if (entry.isLate()) {
                row.put("late", true);
            }
        }
        return row;
    }

    private static List<Map<String, Object>> results(Grade grade, boolean hasRoles) {
        Grade.Entry entry = grade.entry();
        if (entry == null) {
            return List.of(
                    new TreeMap<>(Map.of("departure", grade.isUnmatched() ? "unmatched" : "missing", "played", 0)));
        }
        List<Map<String, Object>> results = new ArrayList<>();
        entry.lines()
                .forEach(
                        line -> results.add(fields(line, !hasRoles ? "" : results.isEmpty() ? "player" : "adversary")));
        return results;
    }

    /** A roster's column must not replace one of Agon's own. One that only repeats the names is left out. */
    private static Map<String, Object> columns(RosterRow student, Set<String> ownTitles) {
        Map<String, Object> row = new LinkedHashMap<>();
        student.columns().forEach((title, cell) -> {
            if (!title.equalsIgnoreCase("name") || !cell.equals(student.name())) {
                row.put(ownTitles.contains(title.toLowerCase(Locale.ROOT)) ? "roster " + title : title, cell);
            }
        });
        return row;
    }

    /** Puts tables with the same rows side by side. Each keeps its columns together, whichever rows fill them. */
    private static List<Map<String, Object>> joined(List<List<Map<String, Object>>> tables) {
        List<Map<String, Object>> rows = new ArrayList<>();
        tables.get(0).forEach(row -> rows.add(new LinkedHashMap<>()));
        for (List<Map<String, Object>> table : tables) {
            for (int index = 0; index < rows.size(); index++) {
                table.get(index).keySet().forEach(title -> rows.get(0).putIfAbsent(title, ""));
                rows.get(index).putAll(table.get(index));
            }
        }
        return rows;
    }

    private static Map<String, Object> fields(Standing line, String role) {
        Map<String, Object> row = new LinkedHashMap<>();
        if (!role.isEmpty()) {
            row.put("role", role);
        }
        Json.MAPPER.valueToTree(line).properties().forEach(field -> flatten(row, field.getKey(), field.getValue()));
        row.computeIfPresent("detail", (title, log) -> inOneLine(log.toString()));
        return row;
    }

    /** The end of a log, where its cause usually is. */
    private static String inOneLine(String log) {
        String line = log.strip().replaceAll("\\s+", " ");
        return line.length() <= LONGEST_DETAIL ? line : "..." + line.substring(line.length() - LONGEST_DETAIL);
    }

    private static void flatten(Map<String, Object> row, String name, JsonNode value) {
        if (value.isValueNode() && !value.isNull()) {
            row.put(name, value.isNumber() ? value.numberValue() : value.asText());
        }
        value.properties().forEach(field -> flatten(row, name + " " + field.getKey(), field.getValue()));
    }

    /** The score of the player in this place against each opponent. A row below the standings has none. */
    private static Map<String, Object> crosstable(Report report, int index) {
        Map<String, Object> row = new LinkedHashMap<>();
        Crosstable table = report.crosstable();
        List<Standing> opponents = table == null || index >= report.standings().size() ? List.of() : report.standings();
        for (int column = 0; table != null && column < opponents.size(); column++) {
            int played = table.played[index][column];
            row.put("vs " + opponents.get(column).name(), played == 0 ? "" : table.points[index][column] / played);
        }
        return row;
    }
}
