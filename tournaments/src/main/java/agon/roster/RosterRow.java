package agon.roster;

import agon.text.Sheet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One student.
 *
 * @param name the name that was chosen to be public, which the members of a team share
 * @param columns the student's cells by their titles, in the roster's order; only an organiser may see them
 */
public record RosterRow(String name, Map<String, String> columns) {

    /** The student's own name, or an empty one if the roster has only aliases or logins. */
    public String person() {
        String whole = first(RosterColumn.NAME);
        String first = first(RosterColumn.FIRST_NAME);
        String last = first(RosterColumn.LAST_NAME);
        // Beside a column of first names, one that is called "name" may hold only the last names.
        boolean isWhole = !whole.isEmpty() && (!last.isEmpty() || whole.contains(first));
        return isWhole ? whole : (first + " " + (last.isEmpty() ? whole : last)).strip();
    }

    /** The student's logins, addresses and numbers. */
    public List<String> identifiers() {
        return cells(RosterColumn::identifies).toList();
    }

    /** Equal for two rows about one student, also if another name was chosen in between. */
    public String identity() {
        List<String> identifiers = identifiers();
        return identifiers.isEmpty() && person().isEmpty()
                ? name
                : person() + "\n" + identifiers.stream().findFirst().orElse("");
    }

    /** The first cell of this kind that has a letter or digit, or an empty one. */
    public String first(RosterColumn kind) {
        return cells(kind::equals).findFirst().orElse("");
    }

    private Stream<String> cells(Predicate<RosterColumn> isWanted) {
        return columns.entrySet().stream()
                .filter(cell -> RosterColumn.of(cell.getKey()).filter(isWanted).isPresent())
                .map(Map.Entry::getValue)
                .filter(cell -> !Sheet.key(cell).isEmpty());
    }
}
