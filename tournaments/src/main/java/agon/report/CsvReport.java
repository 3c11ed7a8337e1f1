package agon.report;

import agon.json.Json;
import agon.standings.Crosstable;
import agon.standings.Standing;
import agon.text.Sheet;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The leaderboard for a spreadsheet: the fields of its JSON, and then the crosstable as a column for each opponent. */
final class CsvReport {
    private CsvReport() {}

    static String render(Report report) {
        List<Map<String, Object>> rows = new ArrayList<>();
        report.standings().forEach(line -> rows.add(fields(line, report.adversaries() == null ? "" : "player")));
        if (report.adversaries() != null) {
            report.adversaries().forEach(line -> rows.add(fields(line, "adversary")));
        }
        Crosstable crosstable = report.crosstable();
        if (crosstable != null && !rows.isEmpty()) {
            // The first row orders the columns, and may lack a field that others have.
            rows.forEach(row -> row.keySet().forEach(key -> rows.get(0).putIfAbsent(key, "")));
            for (int index = 0; index < report.standings().size(); index++) {
                addScores(rows.get(index), crosstable, index, report.standings());
            }
        }
        return Sheet.write(rows);
    }

    private static Map<String, Object> fields(Standing line, String role) {
        Map<String, Object> row = new LinkedHashMap<>();
        if (!role.isEmpty()) {
            row.put("role", role);
        }
        Json.MAPPER.valueToTree(line).properties().forEach(field -> flatten(row, field.getKey(), field.getValue()));
        return row;
    }

    private static void flatten(Map<String, Object> row, String name, JsonNode value) {
        if (value.isValueNode() && !value.isNull()) {
            row.put(name, value.isNumber() ? value.numberValue() : value.asText());
        }
        value.properties().forEach(field -> flatten(row, name + " " + field.getKey(), field.getValue()));
    }

    private static void addScores(Map<String, Object> row, Crosstable crosstable, int index, List<Standing> opponents) {
        for (int column = 0; column < opponents.size(); column++) {
            int played = crosstable.played[index][column];
            row.put("vs " + opponents.get(column).name(), played == 0 ? "" : crosstable.points[index][column] / played);
        }
    }
}
