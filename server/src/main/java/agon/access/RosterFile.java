package agon.access;

import agon.roster.RosterColumn;
import agon.roster.RosterRow;
import agon.spec.BadInput;
import agon.text.Sheet;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a class from a spreadsheet or a learning platform's export, and chooses the column that names its students. */
public final class RosterFile {
    private static final int MOST_ROWS = 30_000;
    private static final int MOST_CHARACTERS = 50_000_000;
    private static final int MOST_LISTED = 10;

    /** Only in a column of teams may a name be there twice. Anywhere else, two strangers would share a token. */
    private static final Pattern TEAM = Pattern.compile("team|group|gruppe|equipe|equipo|grupo");

    /**
     * The students, and what was decided on the way.
     *
     * @param notes sentences for the user
     */
    public record Imported(List<RosterRow> students, List<String> notes) {}

    /** A row and its line in the file. Its name is only the likeliest, until a naming is chosen. */
    private record Line(int number, RosterRow row) {}

    /** A way to name each student, from one column or from several that are joined. */
    private record Naming(List<String> titles, Function<RosterRow, String> nameOf) {
        String shown() {
            return titles.stream().map(BadInput::quote).collect(Collectors.joining(" and "));
        }
    }

    private final Sheet sheet;

    /** The sheet's titles, made distinct. A column without one is left out of the rows. */
    private final List<String> titles = new ArrayList<>();

    private final List<Line> students = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private long characters;

    private RosterFile(Sheet sheet) {
        this.sheet = sheet;
        Map<String, Integer> uses = new HashMap<>();
        for (String title : sheet.titles()) {
            int use = uses.merge(title, 1, Integer::sum);
            titles.add(use == 1 || title.isEmpty() ? title : title + " (" + use + ")");
        }
    }

    /**
     * Reads the students, or throws {@link BadInput} with what would help.
     *
     * @param columns the titles whose cells are joined into each name, or none to have them chosen
     * @param registered the {@linkplain BotNames#key keys} of the names that have tokens already
     */
    public static Imported read(BufferedReader text, List<String> columns, Set<String> registered) throws IOException {
        List<String> wanted = columns.stream().map(Sheet::key).toList();
        RosterFile file = new RosterFile(Sheet.open(
                text,
                key -> wanted.contains(key) && !key.isEmpty()
                        ? 100
                        : RosterColumn.withKey(key).isPresent() ? 1 : 0));
        List<Naming> namings = columns.isEmpty() ? file.usualNamings() : List.of(file.naming(columns));
        file.readStudents(namings.get(0));
        return new Imported(file.named(file.keepingTo(namings, registered)), file.notes);
    }

    private Naming naming(List<String> columns) {
        List<String> found = new ArrayList<>();
        for (String column : columns) {
            int place = sheet.column(List.of(Sheet.key(column)));
            if (place < 0 || titles.get(place).isEmpty()) {
                throw new BadInput("--column " + BadInput.quote(column) + " is not there. " + sheet.listColumns());
            }
            found.add(titles.get(place));
        }
        boolean isLogin =
                RosterColumn.of(found.get(0)).filter(RosterColumn::identifies).isPresent();
        // Brightspace puts # before each login and number.
        return new Naming(
                found,
                row -> found.stream()
                        .map(row.columns()::get)
                        .collect(Collectors.joining(" "))
                        .replaceFirst(isLogin ? "^#" : "^", "")
                        .strip());
    }

    /** The students' own names, and else their logins. An address or number is too private to be chosen unasked. */
    private List<Naming> usualNamings() {
        List<Naming> namings = new ArrayList<>();
        List<String> whole = titleOf(RosterColumn.NAME);
        List<String> first = titleOf(RosterColumn.FIRST_NAME);
        List<String> last = titleOf(RosterColumn.LAST_NAME);
        if (!whole.isEmpty() && (first.isEmpty() || !last.isEmpty())) {
            namings.add(naming(whole));
        }
        List<String> parts = Stream.concat(first.stream(), (last.isEmpty() && !first.isEmpty() ? whole : last).stream())
                .toList();
        if (!parts.isEmpty()) {
            namings.add(new Naming(parts, row -> only(parts, row).person()));
        }
        titleOf(RosterColumn.LOGIN).forEach(login -> namings.add(naming(List.of(login))));
        if (namings.isEmpty()) {
            throw new BadInput("no line is a header with a column of names. " + sheet.listColumns()
                    + ". Say which to use with --column, or add a first line that says name");
        }
        return namings;
    }

    private List<String> titleOf(RosterColumn kind) {
        int place = sheet.column(kind.keys);
        return place < 0 ? List.of() : List.of(titles.get(place));
    }

    private static RosterRow only(List<String> titles, RosterRow row) {
        Map<String, String> cells = new HashMap<>(row.columns());
        cells.keySet().retainAll(titles);
        return new RosterRow("", cells);
    }

    private void readStudents(Naming likeliest) throws IOException {
        List<Line> lines = new ArrayList<>();
        sheet.forEachRow(row -> {
            Map<String, String> cells = new LinkedHashMap<>();
            for (int column = 0; column < titles.size(); column++) {
                cells.put(titles.get(column), row.cells().get(column));
                characters +=
                        titles.get(column).length() + row.cells().get(column).length() + 1;
            }
            cells.remove("");
            if (lines.size() == MOST_ROWS || characters > MOST_CHARACTERS) {
                throw new BadInput("a roster may have at most " + MOST_ROWS + " rows, and " + MOST_CHARACTERS
                        + " characters in their cells and titles");
            }
            lines.add(new Line(row.line(), new RosterRow(likeliest.nameOf().apply(new RosterRow("", cells)), cells)));
        });
        boolean isCanvas = titles.stream().map(Sheet::key).anyMatch(key -> key.startsWith("sis"));
        List<String> others = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            // Under its header, Canvas says how each assignment is posted and marked, in the language of its user.
            boolean isPreamble =
                    isCanvas && students.isEmpty() && line.row().identifiers().isEmpty();
            if (isPreamble || NonStudents.includes(line.row(), i > 0 && i == lines.size() - 1)) {
                others.add("line " + line.number() + " (" + BadInput.quote(NonStudents.label(line.row())) + ")");
            } else {
                students.add(line);
            }
        }
        if (students.isEmpty()) {
            throw new BadInput("has no names under its header");
        } else if (!others.isEmpty()) {
            notes.add("Passed over " + others.size()
                    + (others.size() == 1 ? " row that is not a student: " : " rows that are not students: ")
                    + others.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                    + (others.size() > MOST_LISTED ? " and more." : "."));
        }
    }

    /** A class that is imported again must keep its names, or everyone in it would be registered a second time. */
    private List<Naming> keepingTo(List<Naming> namings, Set<String> registered) {
        Function<Naming, Long> known = naming -> students.stream()
                .filter(line -> registered.contains(BotNames.key(naming.nameOf().apply(line.row()))))
                .count();
        Naming earlier = namings.stream().max(Comparator.comparing(known)).orElseThrow();
        return 2 * known.apply(earlier) > students.size() ? List.of(earlier) : namings;
    }

    /** Takes the first naming that gives each student a name. */
    private List<RosterRow> named(List<Naming> namings) {
        Naming chosen = namings.stream()
                .filter(naming -> mistake(naming).isEmpty())
                .findFirst()
                .orElseThrow(() -> new BadInput(mistake(namings.get(0)).orElseThrow() + ". " + advice()));
        String option = chosen.titles().stream()
                .map(title -> "--column " + BadInput.quote(title))
                .collect(Collectors.joining(" "));
        notes.add(
                0,
                mistake(namings.get(0))
                                .map(why -> "The names can't come from "
                                        + namings.get(0).shown() + " (" + why + "). ")
                                .orElse("")
                        + "The public names come from " + chosen.shown() + ", as with " + option + ".");
        return students.stream()
                .map(line -> new RosterRow(
                        BotNames.checked(chosen.nameOf().apply(line.row())),
                        line.row().columns()))
                .toList();
    }

    private Optional<String> mistake(Naming naming) {
        boolean isOfTeams = TEAM.matcher(Sheet.key(naming.shown())).find();
        Map<String, Integer> firstLines = new HashMap<>();
        for (Line line : students) {
            try {
                String name = BotNames.checked(naming.nameOf().apply(line.row()));
                Integer twin = firstLines.putIfAbsent(BotNames.key(name), line.number());
                if (twin != null && !isOfTeams) {
                    throw new BadInput(BadInput.quote(name) + " is there twice, also on line " + twin);
                }
            } catch (BadInput unusable) {
                return Optional.of("line " + line.number() + ": " + unusable.getMessage());
            }
        }
        return Optional.empty();
    }

    private String advice() {
        String usable = titles.stream()
                .filter(title -> !title.isEmpty()
                        && mistake(new Naming(
                                        List.of(title), row -> row.columns().getOrDefault(title, "")))
                                .isEmpty())
                .limit(MOST_LISTED)
                .map(BadInput::quote)
                .collect(Collectors.joining(", "));
        return "Fix that, or choose another --column" + (usable.isEmpty() ? "" : ", such as one of " + usable)
                + ". Students may share a name only in a column whose title has 'team' or 'group' in it";
    }
}
