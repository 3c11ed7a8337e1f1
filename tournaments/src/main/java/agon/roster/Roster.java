package agon.roster;

import agon.handin.HandIn;
import agon.handin.Receipt;
import agon.spec.BadInput;
import agon.text.Sheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class, which tells whose each submission is. Where it can't be sure it names nobody, since a grade depends on it. */
public final class Roster {
    public static final Roster EMPTY = new Roster(List.of());

    /** An entrant's name may have 200 characters, and a number may yet be added to this one. */
    private static final int LONGEST_NAME = 190;

    private final List<RosterRow> students;
    private final Map<String, List<RosterRow>> byChosenName = new HashMap<>();
    private final Map<String, List<RosterRow>> byOwnName = new HashMap<>();
    private final Map<String, List<RosterRow>> byIdentifier = new HashMap<>();

    /** Small numbers from different systems collide, so only the columns that hold a platform's own are here. */
    private final Map<String, List<RosterRow>> byPlatformNumber = new HashMap<>();

    public Roster(List<RosterRow> students) {
        this.students = students;
        for (RosterRow student : students) {
            index(byChosenName, Stream.of(student.name()), student);
            index(byOwnName, Stream.concat(spellings(student.person()), Stream.of(Sheet.key(student.name()))), student);
            index(
                    byIdentifier,
                    student.identifiers().stream().flatMap(id -> Stream.of(tidied(id), localPart(id))),
                    student);
            index(byPlatformNumber, platformNumbers(student), student);
        }
    }

    public List<RosterRow> students() {
        return students;
    }

    /** The student or the members of the team that have this public name. */
    public List<RosterRow> called(String name) {
        return byChosenName.getOrDefault(name, List.of());
    }

    /** The student whom a platform means by this name, number or address. */
    public Optional<RosterRow> find(Receipt.Student author) {
        String id = tidied(author.id());
        List<RosterRow> named = namesakes(author);
        List<RosterRow> numbered = (id.matches("\\d+") ? byPlatformNumber : byIdentifier).getOrDefault(id, List.of());
        return only(byIdentifier.get(tidied(author.email())))
                .or(() -> only(named.stream()
                        .filter(byIdentifier.getOrDefault(id, List.of())::contains)
                        .toList()))
                .or(() -> only(numbered))
                .or(() -> only(named))
                .or(() -> only(byIdentifier.get(tidied(author.name()))))
                .or(() -> only(byIdentifier.get(localPart(author.email()))));
    }

    /** The students who have this author's name, as their own or as their public one. */
    public List<RosterRow> namesakes(Receipt.Student author) {
        return byOwnName.getOrDefault(Sheet.key(author.name()), List.of());
    }

    /** The public name of an author, who may be a student or a whole team. */
    public Optional<String> publicName(Receipt.Student author) {
        return find(author)
                .map(RosterRow::name)
                .or(() -> only(namesakes(author).stream()
                        .map(RosterRow::name)
                        .distinct()
                        .toList()));
    }

    /**
     * The submissions under the public names of their authors. One whose author can't be found keeps its name, unless
     * this class keeps its own names private.
     */
    public List<HandIn> named(List<HandIn> handIns) {
        List<String> authors = handIns.stream()
                .map(handIn -> handIn.receipt().students().stream()
                        .flatMap(author -> publicName(author).stream())
                        .distinct()
                        .collect(Collectors.joining(" & ")))
                .toList();
        boolean hidesNames = hasAliases() && authors.stream().anyMatch(found -> !found.isEmpty());
        Set<String> taken = new HashSet<>();
        List<HandIn> named = new ArrayList<>();
        for (HandIn handIn : handIns) {
            String found = authors.get(named.size());
            String unknown = hidesNames
                    ? String.format(
                            Locale.ROOT,
                            "Submission %04d",
                            Math.floorMod(handIn.name().hashCode(), 10_000))
                    : handIn.name();
            String wish = found.isEmpty() ? unknown : found.substring(0, Math.min(found.length(), LONGEST_NAME));
            String name = wish;
            for (int twin = 2; !taken.add(name); twin++) {
                name = wish + "#" + twin;
            }
            named.add(new HandIn(name, handIn.spec(), handIn.origin(), handIn.receipt()));
        }
        return named;
    }

    /** A sentence for the organiser about each author of a submission who can't be found. An empty class has none. */
    public List<String> warnings(String playsAs, Receipt receipt) {
        return receipt.students().stream()
                .filter(author -> !students.isEmpty() && publicName(author).isEmpty())
                .map(author -> BadInput.quote(author.name())
                        + (namesakes(author).isEmpty() ? " is not in the roster." : " could be more than one student.")
                        + " The submission plays as " + BadInput.quote(playsAs) + ".")
                .toList();
    }

    private boolean hasAliases() {
        return students.stream()
                .anyMatch(student -> !student.person().isEmpty()
                        && spellings(student.person()).noneMatch(Sheet.key(student.name())::equals));
    }

    /** Platforms put the last name first or last, and Canvas leaves out the spaces. */
    private static Stream<String> spellings(String name) {
        List<String> words = new ArrayList<>(Arrays.asList(name.split("[\\s,]+", 12)));
        List<String> spellings = new ArrayList<>();
        for (int turn = 0; turn < words.size(); turn++) {
            spellings.add(Sheet.key(String.join("", words)));
            Collections.rotate(words, 1);
        }
        return spellings.stream();
    }

    /** Canvas's ID, Gradescope's SID, and the "Participant 123" of Moodle's grading worksheet. */
    private static Stream<String> platformNumbers(RosterRow student) {
        boolean isCanvas = student.columns().keySet().stream().anyMatch(title -> title.startsWith("SIS "));
        return student.columns().entrySet().stream()
                .filter(cell -> cell.getKey().equalsIgnoreCase("sid")
                        || cell.getKey().equals("Identifier")
                        || (isCanvas && cell.getKey().equals("ID")))
                .map(cell -> cell.getValue().replaceFirst("^\\D*", ""));
    }

    private static String tidied(String identifier) {
        return identifier.replaceFirst("^#", "").toLowerCase(Locale.ROOT);
    }

    /** A login is often what comes before the @ of an address. */
    private static String localPart(String address) {
        return tidied(address).replaceFirst("@.*", "");
    }

    private static void index(Map<String, List<RosterRow>> index, Stream<String> keys, RosterRow student) {
        keys.filter(key -> !key.isEmpty())
                .distinct()
                .forEach(key ->
                        index.computeIfAbsent(key, first -> new ArrayList<>()).add(student));
    }

    private static <T> Optional<T> only(@Nullable List<T> found) {
        return found != null && found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
