package agon.report;

import agon.definition.Definition;
import agon.handin.Receipt;
import agon.match.Entrant;
import agon.match.Version;
import agon.roster.Roster;
import agon.roster.RosterRow;
import agon.standings.Standing;
import agon.store.Owner;
import agon.store.Store;
import agon.store.StoredVersion;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's standings, joined to the roster. It is for the organiser alone, and no part of it is in a {@link Report},
 * which may be public.
 *
 * @param baselines their names
 * @param grades in the order of the standings, and then the students who handed in nothing
 */
public record Gradebook(Report report, List<String> baselines, List<Grade> grades) {

    public static Gradebook of(Store store, Report report) {
        Tournament tournament = store.tournaments().get(report.id());
        Definition definition = tournament.definition();
        Roster roster = store.roster().read();
        BaselineTallies tallies = new BaselineTallies(store.matches(), report.id(), definition);
        // On a ladder each version is an entrant, and the last with a name is the one in the standings.
        Map<String, Integer> numbers = new HashMap<>();
        for (int number = 0; number < definition.entrants().size(); number++) {
            numbers.put(definition.entrants().get(number).name(), number);
        }
        List<Grade> grades = new ArrayList<>();
        Stream.concat(
                        report.standings().stream(),
                        Stream.ofNullable(report.adversaries()).flatMap(List::stream))
                .collect(Collectors.groupingBy(Standing::name, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, lines) -> {
                    int number = Objects.requireNonNull(numbers.get(name));
                    Entrant entrant = definition.entrants().get(number);
                    Receipt receipt = definition.receipts().get(name);
                    Grade.Entry entry = new Grade.Entry(number, entrant, lines, receipt != null && receipt.late());
                    grades.add(new Grade(
                            name, entry, students(store, roster, entrant, receipt), tallies.of(number), false));
                });
        grades.addAll(missing(store, roster, tournament, grades));
        return new Gradebook(report, tallies.names(), grades);
    }

    /** The leaderboard as CSV, with the students' columns if it is a class's. */
    public String csv() {
        boolean isOfClass = grades.stream().anyMatch(grade -> !grade.students().isEmpty() || isHandedIn(grade));
        return isOfClass ? CsvReport.render(this) : CsvReport.render(report);
    }

    private static List<RosterRow> students(Store store, Roster roster, Entrant entrant, @Nullable Receipt receipt) {
        Version version = entrant.version();
        if (version == null) {
            return entrant.kind() == Entrant.Kind.AGENT ? List.of() : roster.called(entrant.name());
        } else if (receipt == null) {
            // It came through a server, whose ladder may have had to call it something else than its author.
            String author =
                    store.versions().find(version.id()).map(StoredVersion::name).orElse(entrant.name());
            return roster.called(author).isEmpty()
                    ? roster.find(new Receipt.Student(author, "", "")).stream().toList()
                    : roster.called(author);
        }
        Set<RosterRow> students = new LinkedHashSet<>(roster.called(entrant.name()));
        for (Receipt.Student author : receipt.students()) {
            roster.find(author).ifPresent(students::add);
            if (roster.publicName(author).isEmpty()) {
                students.add(stranger(entrant.name(), author));
            }
        }
        return List.copyOf(students);
    }

    /** An author who is in no roster, with what the platform said instead. */
    private static RosterRow stranger(String name, Receipt.Student author) {
        Map<String, String> columns = new LinkedHashMap<>();
        columns.put("author", author.name().equals(name) ? "" : author.name());
        columns.put("authorId", author.id());
        columns.put("authorEmail", author.email());
        columns.values().removeIf(String::isEmpty);
        return new RosterRow(name, columns);
    }

    /**
     * The students who could have taken part and didn't. A database may hold other tournaments than those of its class,
     * and one that the organiser filled by name was never open to the others.
     */
    private static List<Grade> missing(Store store, Roster roster, Tournament tournament, List<Grade> entered) {
        Set<RosterRow> present =
                entered.stream().flatMap(grade -> grade.students().stream()).collect(Collectors.toSet());
        boolean isLadder = tournament.definition().format().takesNewcomers();
        boolean hasHandIns = entered.stream().anyMatch(Gradebook::isHandedIn);
        boolean hasStudents = roster.students().stream().anyMatch(present::contains);
        boolean isOrganisersLadder = isLadder && tournament.owner() != Owner.AUTOMATIC;
        if (!isOrganisersLadder && !(hasStudents && (isLadder || hasHandIns))) {
            return List.of();
        }
        Map<String, List<RosterRow>> absent = roster.students().stream()
                .filter(student -> !present.contains(student))
                .collect(Collectors.groupingBy(RosterRow::name, LinkedHashMap::new, Collectors.toList()));
        if (roster.students().isEmpty() && hasHandIns) {
            Set<String> names = Set.copyOf(tournament.definition().names());
            store.accounts().all().stream()
                    .filter(bot -> !bot.isAdmin() && !bot.isRevoked() && !names.contains(bot.name()))
                    .forEach(bot -> absent.put(bot.name(), List.of(new RosterRow(bot.name(), Map.of()))));
        }
        Set<RosterRow> unmatched = tournament.definition().receipts().values().stream()
                .flatMap(receipt -> receipt.students().stream())
                .filter(author -> roster.publicName(author).isEmpty())
                .flatMap(author -> roster.namesakes(author).stream())
                .collect(Collectors.toSet());
        return absent.entrySet().stream()
                .map(team -> new Grade(
                        team.getKey(),
                        null,
                        team.getValue(),
                        Map.of(),
                        team.getValue().stream().anyMatch(unmatched::contains)))
                .toList();
    }

    private static boolean isHandedIn(Grade grade) {
        return grade.entry() != null && grade.entry().entrant().version() != null;
    }
}
