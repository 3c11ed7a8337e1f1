package agon.handin;

import agon.handin.Platforms.Delivery;
import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.submission.Bundle;
import agon.submission.Member;
import agon.submission.Submission;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads {@code agents-from}. It may be asked again and again, and then reads only the submissions that have changed. */
public final class ClassReader {
    private static final int MOST_SUBMISSIONS = 5000;
    private static final long MOST_BYTES = 8L << 30;
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

    /** A match of a pattern, with the parts of its path that wildcards matched. */
    private record Found(Path path, String name) {}

    /** What tells, without reading it, whether a file may have changed. */
    private record Stamp(String path, long size, Instant modified) {}

    private record Known(List<Stamp> stamps, Submission submission) {}

    private final String source;
    private final Origin origin;
    private final @Nullable String command;
    private final Sandbox sandbox;
    private final Map<String, Known> known = new HashMap<>();
    private boolean copiesAll;

    /**
     * @param source a zip, a folder or a pattern
     * @param command what runs in each submission, or null if its files are to tell
     */
    public ClassReader(String source, Origin origin, @Nullable String command, Sandbox sandbox) {
        this.source = source;
        this.origin = origin;
        this.command = command;
        this.sandbox = sandbox;
    }

    /** Makes it copy even the folders that could run where they are, so that a later change leaves each version as it was. */
    public ClassReader copyingAll() {
        copiesAll = true;
        return this;
    }

    /** The submissions that are there now, if any. It throws {@link BadInput} only for a fault of the class as a whole. */
    public List<HandIn> read() {
        Path path = origin.find(source).orElse(null);
        String name = path == null ? "" : String.valueOf(path.getFileName());
        if (path != null && Files.isDirectory(path)) {
            return handIns(items(children(new Found(path, ""), "*")), name, false);
        } else if (path == null || !Files.isRegularFile(path)) {
            List<Found> found = matches();
            return found.isEmpty()
                    ? List.of()
                    : enter(Platforms.sort(
                            items(found),
                            String.valueOf(found.get(0)
                                    .path()
                                    .resolve("..")
                                    .normalize()
                                    .getFileName()),
                            command == null));
        } else if (!name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return handIns(List.of(Item.of(name, path)), name, false);
        }
        try (ZipFile zip = Bundle.open(Files.newByteChannel(path))) {
            List<Member> members = BadInput.at(name, () -> Member.list(zip));
            if (members.stream()
                            .mapToDouble(member -> Math.max(0, member.size()))
                            .sum()
                    > MOST_BYTES) {
                throw new BadInput(name + " is larger than " + (MOST_BYTES >> 30) + " GB, unpacked");
            }
            return handIns(Item.of(members), name.substring(0, name.lastIndexOf('.')), true);
        } catch (IOException damaged) {
            throw new BadInput(
                    path + " can't be read as a zip: "
                            + Objects.requireNonNullElse(damaged.getCause(), damaged)
                                    .getMessage(),
                    damaged);
        }
    }

    /** The items are a class, or a folder around one, or the files of a single submission. */
    private List<HandIn> handIns(List<Item> items, String parent, boolean isInZip) {
        if (items.size() == 1 && items.get(0).isFolder()) {
            Item only = items.get(0);
            boolean isStudents = only.hasMainFile() || Platforms.isNamedByPlatform(only.name());
            if (!isStudents && (isInZip || Platforms.isExport(only))) {
                return handIns(Item.of(only.members()), only.name(), isInZip);
            }
        }
        if (items.stream().anyMatch(Item::isMainFile)
                && items.stream().filter(Item::hasMainFile).count() < 2) {
            List<Member> all = items.stream()
                    .flatMap(item -> item.members().stream()
                            .map(member -> item.isFolder() ? member.at(item.name() + "/" + member.path()) : member))
                    .toList();
            return enter(Platforms.sort(List.of(new Item(parent, true, all, null, null)), "", false));
        }
        return enter(Platforms.sort(items, parent, command == null));
    }

    private List<HandIn> enter(List<Delivery> deliveries) {
        if (deliveries.size() > MOST_SUBMISSIONS) {
            throw new BadInput(BadInput.quote(source) + " has more than " + MOST_SUBMISSIONS + " submissions");
        }
        return deliveries.stream().map(this::enter).toList();
    }

    private HandIn enter(Delivery delivery) {
        Path folder = delivery.folder();
        if (folder != null && command != null && !sandbox.isOn() && !copiesAll) {
            // There is nothing to unpack or build, so it runs where it is, as any program of the organiser's does.
            return new HandIn(delivery.name(), new Spec("exec", command), new Origin(folder), delivery.receipt());
        }
        List<Stamp> stamps = delivery.members().stream()
                .map(member -> new Stamp(member.path(), member.size(), member.modified()))
                .toList();
        Known last = known.get(delivery.name());
        if (last == null || !last.stamps().equals(stamps) || !last.submission().isCached()) {
            last = new Known(stamps, submission(delivery));
            known.put(delivery.name(), last);
        }
        return new HandIn(delivery.name(), last.submission().spec(), origin, delivery.receipt());
    }

    private Submission submission(Delivery delivery) {
        if (delivery.unreadable() != null) {
            return Submission.refused(delivery.unreadable(), sandbox);
        }
        try {
            Bundle files = Bundle.of(delivery.members());
            return command == null
                    ? Submission.of(files, sandbox)
                    : Commands.submission(files, delivery.folder(), command, origin, sandbox);
        } catch (BadInput refusal) {
            return Submission.refused(String.valueOf(refusal.getMessage()), sandbox);
        }
    }

    private static List<Item> items(List<Found> found) {
        return found.stream().map(one -> Item.of(one.name(), one.path())).toList();
    }

    private List<Found> matches() {
        String pattern = source.replace(File.separatorChar, '/');
        Matcher wildcard = WILDCARD.matcher(pattern);
        if (!wildcard.find()) {
            throw new BadInput("there is no zip or folder " + origin.resolve(source));
        }
        int start = pattern.lastIndexOf('/', wildcard.start()) + 1;
        List<Found> found = List.of(new Found(origin.resolve(pattern.substring(0, start)), ""));
        for (String part : pattern.substring(start).split("/", -1)) {
            found = found.stream()
                    .filter(parent -> Files.isDirectory(parent.path()))
                    .flatMap(parent -> children(parent, part).stream())
                    .toList();
        }
        return found;
    }

    private static List<Found> children(Found parent, String pattern) {
        if (!WILDCARD.matcher(pattern).find()) {
            Path child = parent.path().resolve(pattern).normalize();
            return Files.exists(child) ? List.of(new Found(child, parent.name())) : List.of();
        }
        List<Found> children = new ArrayList<>();
        try (DirectoryStream<Path> matches = Files.newDirectoryStream(parent.path(), pattern)) {
            for (Path child : matches) {
                String name = child.getFileName().toString();
                // Archives and tools leave folders such as .git, __MACOSX and __pycache__ among the submissions.
                if (!name.startsWith(".") && !(name.startsWith("__") && Files.isDirectory(child))) {
                    children.add(new Found(child, parent.name().isEmpty() ? name : parent.name() + "/" + name));
                }
            }
        } catch (IOException | PatternSyntaxException | DirectoryIteratorException unreadable) {
            throw new BadInput("can't look for " + BadInput.quote(pattern) + " in " + parent.path(), unreadable);
        }
        children.sort(Comparator.comparing(Found::name));
        return children;
    }
}
