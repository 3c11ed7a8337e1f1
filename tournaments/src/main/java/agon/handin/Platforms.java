package agon.handin;

import agon.handin.Receipt.Student;
import agon.submission.Bundle;
import agon.submission.Member;
import agon.submission.Recipe;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whose each file or folder of a class is, by the way in which each platform names them. */
final class Platforms {
    /** {@code Ada Lovelace_1234_assignsubmission_file_}, as a folder, or with a file's own name after it. */
    private static final Pattern MOODLE = Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+_?(.*)");

    /** {@code lovelaceada_LATE_1234_56789_bot.py}, with the numbers of the user and the file. Text and links have only the first. */
    private static final Pattern CANVAS =
            Pattern.compile("(?s)(.+?)_(LATE_|late_)?(\\d+)_(?:\\d+_(.+)|((?:text|link)\\.html))");

    /** Canvas calls a file that is handed in again {@code bot-1.py}. */
    private static final Pattern COPY_NUMBER = Pattern.compile("-\\d+(?=\\.[^.]+$)");

    /** {@code gh classroom clone student-repos} makes {@code ASSIGNMENT-submissions/ASSIGNMENT-LOGIN}. */
    private static final String CLASSROOM = "-submissions";

    /**
     * All that one student or team handed in.
     *
     * @param folder the one folder on the disk that holds it, if there is one
     */
    record Delivery(
            String name,
            Receipt receipt,
            List<Member> members,
            @Nullable Path folder,
            @Nullable String unreadable) {}

    /** @param key equal for the items of one student */
    private record Owner(
            String key, List<Student> students, @Nullable Instant handedIn, boolean late, List<Member> members) {
        Owner(String key, String name, String id, boolean late, List<Member> members) {
            this(key, List.of(new Student(name, id, "")), null, late, members);
        }
    }

    private final Map<String, GradescopeMetadata.Listed> gradescope;
    private final Set<String> flatNames = new HashSet<>();
    private final String assignment;
    private final boolean takesLooseCode;

    /** @param takesLooseCode whether a file such as {@code ada.py} is a submission, and not a script of the organiser's */
    private Platforms(List<Item> items, String parent, boolean takesLooseCode) {
        this.takesLooseCode = takesLooseCode;
        gradescope = GradescopeMetadata.among(items);
        assignment = parent.endsWith(CLASSROOM) ? parent.substring(0, parent.length() - CLASSROOM.length()) + "-" : "";
        items.stream()
                .filter(item -> !item.isFolder())
                .forEach(item -> nameBeforeMainFile(item.name()).ifPresent(flatNames::add));
    }

    /**
     * The deliveries, in the order of their names, each with a name of its own.
     *
     * @param parent the name of the folder or zip that holds the items
     */
    static List<Delivery> sort(List<Item> items, String parent, boolean takesLooseCode) {
        Platforms platforms = new Platforms(items, parent, takesLooseCode);
        Map<String, Delivery> byKey = new TreeMap<>();
        for (Item item : items) {
            platforms
                    .owner(item)
                    .ifPresent(owner -> byKey.merge(owner.key(), delivery(owner, item), Platforms::joined));
        }
        Map<String, Long> namesakes =
                byKey.values().stream().collect(Collectors.groupingBy(Delivery::name, Collectors.counting()));
        List<Delivery> deliveries = new ArrayList<>();
        byKey.forEach((key, one) -> {
            String id = one.receipt().students().get(0).id();
            boolean isShared = namesakes.getOrDefault(one.name(), 0L) > 1;
            String name = isShared ? one.name() + " (" + (id.isEmpty() ? key : id) + ")" : one.name();
            deliveries.add(new Delivery(name, one.receipt(), one.members(), one.folder(), one.unreadable()));
        });
        deliveries.sort(Comparator.comparing(Delivery::name));
        return deliveries;
    }

    /** Whether a folder is one that a platform puts around a whole class. */
    static boolean isExport(Item folder) {
        return folder.name().endsWith(CLASSROOM)
                || folder.members().stream()
                        .map(Member::path)
                        .anyMatch(path ->
                                path.equals(GradescopeMetadata.FILE) || isNamedByPlatform(path.split("/", 2)[0]));
    }

    static boolean isNamedByPlatform(String name) {
        return MOODLE.matcher(name).matches() || CANVAS.matcher(name).matches();
    }

    private Optional<Owner> owner(Item item) {
        String name = item.name();
        GradescopeMetadata.Listed listed = gradescope.get(name);
        Matcher moodle = MOODLE.matcher(name);
        Matcher canvas = CANVAS.matcher(name);
        if (listed != null) {
            return Optional.of(new Owner(name, listed.students(), listed.handedIn(), false, item.members()));
        } else if (moodle.matches()) {
            String id = Objects.requireNonNullElse(moodle.group(2), "");
            String file = moodle.group(3).isEmpty() ? name : moodle.group(3);
            return Optional.of(new Owner(moodle.group(1) + "_" + id, moodle.group(1), id, false, item.renamed(file)));
        } else if (canvas.matches() && !item.isFolder()) {
            String file = Objects.requireNonNullElse(canvas.group(4), canvas.group(5));
            return Optional.of(new Owner(
                    canvas.group(3),
                    canvas.group(1),
                    canvas.group(3),
                    canvas.group(2) != null,
                    withoutCopyNumber(item, file)));
        } else if (item.isFolder()) {
            boolean isClone =
                    !assignment.isEmpty() && name.startsWith(assignment) && name.length() > assignment.length();
            String login = isClone ? name.substring(assignment.length()) : "";
            return Optional.of(new Owner(name, isClone ? login : name, login, false, item.members()));
        }
        return flatOwner(item);
    }

    /** Files such as {@code ada.zip}, {@code ada.py}, or {@code ada_bot.py} with {@code ada_weights.txt}. */
    private Optional<Owner> flatOwner(Item item) {
        String name = item.name();
        for (int end = name.length() - 2; end > 0; end--) {
            String student = name.substring(0, end);
            if ("-_ ".indexOf(name.charAt(end)) >= 0 && flatNames.contains(student)) {
                return Optional.of(new Owner(
                        student + "_", student, "", false, item.renamed(name.substring(student.length() + 1))));
            }
        }
        boolean isSubmission = Bundle.isArchive(name) || (takesLooseCode && Recipe.isSource(name));
        String stem = name.replaceFirst("(?i)(\\.tar)?\\.[^.]*$", "");
        return isSubmission ? Optional.of(new Owner(name, stem, "", false, item.members())) : Optional.empty();
    }

    private static Optional<String> nameBeforeMainFile(String file) {
        return IntStream.range(1, file.length())
                .filter(i -> "-_ ".indexOf(file.charAt(i)) >= 0 && Recipe.isMainFile(file.substring(i + 1)))
                .mapToObj(i -> file.substring(0, i))
                .findFirst();
    }

    /** The number may be the student's own, as in {@code layer-1.bin}, so data is kept under both names. */
    private static List<Member> withoutCopyNumber(Item item, String file) {
        String original = COPY_NUMBER.matcher(file).replaceFirst("");
        boolean isData = !Recipe.isSource(file) && !Bundle.isArchive(file) && !original.equals(file);
        return Stream.concat(item.renamed(original).stream(), isData ? item.renamed(file).stream() : Stream.empty())
                .toList();
    }

    private static Delivery delivery(Owner owner, Item item) {
        String name = owner.students().stream().map(Student::name).collect(Collectors.joining(" & "));
        Receipt receipt = new Receipt(owner.students(), owner.handedIn(), owner.late(), lastChanged(owner.members()));
        return new Delivery(
                name, receipt, owner.members(), item.isFolder() ? item.location() : null, item.unreadable());
    }

    /** Of two files with one name, the later counts, which on Canvas is the later upload. */
    private static Delivery joined(Delivery first, Delivery second) {
        Map<String, Member> members = new TreeMap<>();
        Stream.concat(first.members().stream(), second.members().stream())
                .forEach(member -> members.put(member.path(), member));
        List<Member> all = List.copyOf(members.values());
        Receipt receipt = new Receipt(
                first.receipt().students(),
                null,
                first.receipt().late() || second.receipt().late(),
                lastChanged(all));
        return new Delivery(
                first.name(),
                receipt,
                all,
                null,
                first.unreadable() != null ? first.unreadable() : second.unreadable());
    }

    private static @Nullable Instant lastChanged(List<Member> members) {
        return members.stream()
                .filter(member -> member.type() == Member.Type.FILE)
                .map(Member::modified)
                .max(Comparator.naturalOrder())
                .orElse(null);
    }
}
