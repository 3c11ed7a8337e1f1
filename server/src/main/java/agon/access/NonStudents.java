package agon.access;

import agon.roster.RosterColumn;
import agon.roster.RosterRow;
import agon.text.Sheet;
import java.util.regex.Pattern;

/** Recognises the rows that learning platforms and spreadsheets put among the students. */
final class NonStudents {
    /** Canvas's row of marks, and the students that Canvas and Brightspace make up for a teacher's own trials. */
    private static final Pattern MADE_UP =
            Pattern.compile("pointspossible|teststudent|studenttest|(zz)?demo(zz)?student|(zz)?student(zz)?demo");

    /** The logins that Canvas and Blackboard give such a student, in any language. */
    private static final Pattern MADE_UP_LOGIN = Pattern.compile("[0-9a-f]{40}|.*_previewuser");

    private static final Pattern STAFF = Pattern.compile(
            "(course|kurs|nonediting|editing|lead|head)?(instructor|teacher|lecturer|professor|ta|teachingassistant|tutor"
                    + "|grader|reader|observer|designer|builder|manager|staff|admin|administrator|mentor|owner|facilitator"
                    + "|coordinator|trainer|dozent|enseignant|profesor|docente?)(in|enrollment)?");

    /** What Google Classroom says of each assignment, under its header. */
    private static final Pattern ASSIGNMENT = Pattern.compile("(due)?date|(max)?points|classaverage");

    private static final Pattern TOTAL =
            Pattern.compile("(grand|overall|class)?(totals?|sum|summe|average|mean|count)\\d*");

    private NonStudents() {}

    /** @param isLast whether the row ends the table, as a total or a note does */
    static boolean includes(RosterRow row, boolean isLast) {
        String label = label(row);
        boolean isEmpty = Sheet.key(row.person()).isEmpty()
                && row.identifiers().isEmpty()
                && row.name().matches("-?");
        boolean isFooter = isLast
                && row.columns().size() > 1
                && row.identifiers().stream().allMatch(cell -> cell.equals(label) || cell.matches("[\\d.,]+"))
                && (TOTAL.matcher(Sheet.key(label)).matches() || label.contains(": "));
        boolean isAboutAssignment = row.columns().size() > 1
                && row.identifiers().isEmpty()
                && ASSIGNMENT.matcher(Sheet.key(label)).matches();
        return isEmpty
                || isAboutAssignment
                || isFooter
                || MADE_UP.matcher(Sheet.key(row.person())).matches()
                || MADE_UP_LOGIN.matcher(row.first(RosterColumn.LOGIN)).matches()
                || STAFF.matcher(Sheet.key(row.first(RosterColumn.ROLE))).matches();
    }

    /** What a message calls the row. */
    static String label(RosterRow row) {
        return row.person().isEmpty()
                ? row.columns().values().stream()
                        .filter(cell -> !cell.isEmpty())
                        .findFirst()
                        .orElse("")
                : row.person();
    }
}
