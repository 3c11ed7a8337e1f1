package agon.definition;

import agon.definition.Draft.Entry;
import agon.definition.Draft.Value;
import agon.spec.BadInput;
import agon.spec.Origin;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;

/** Turns {@code agents-from} into one program for each folder that matches. */
final class Submissions {
    /** @param name the parts of the folder's path that wildcards matched */
    private record Found(Path folder, String name) {}

    private Submissions() {}

    static List<Entry> of(Draft draft) {
        Optional<Value> command = draft.get(Key.COMMAND);
        Value pattern = draft.get(Key.AGENTS_FROM).orElse(null);
        if (pattern == null) {
            command.ifPresent(unused -> {
                throw unused.mistake("command is for agents-from. One program is entered as NAME: exec:COMMAND");
            });
            return List.of();
        }
        String spec = "exec:"
                + command.orElseThrow(() -> pattern.mistake("agents-from needs a command, such as python3 bot.py"))
                        .text();
        return pattern.read(text -> find(text, pattern.origin())).stream()
                .map(found -> new Entry(found.name(), new Value(spec, pattern.place(), new Origin(found.folder()))))
                .toList();
    }

    private static List<Found> find(String pattern, Origin origin) {
        List<Found> found = List.of(new Found(origin.resolve(pattern.startsWith("/") ? "/" : ""), ""));
        for (String part : pattern.split("/", -1)) {
            found = found.stream()
                    .flatMap(parent -> descend(parent, part).stream())
                    .toList();
        }
        if (found.isEmpty() || found.get(0).name().isEmpty()) {
            throw new BadInput("no folders match " + BadInput.quote(pattern) + ", which should be like submissions/*");
        }
        return found;
    }

    private static List<Found> descend(Found parent, String part) {
        if (!part.matches(".*[*?\\[{].*")) {
            Path child = parent.folder().resolve(part).normalize();
            return Files.isDirectory(child) ? List.of(new Found(child, parent.name())) : List.of();
        }
        List<Found> children = new ArrayList<>();
        try (DirectoryStream<Path> matches = Files.newDirectoryStream(parent.folder(), part)) {
            for (Path child : matches) {
                String name = child.getFileName().toString();
                // Archives and tools leave folders such as .git, __MACOSX and __pycache__ among the submissions.
                if (Files.isDirectory(child) && !name.startsWith(".") && !name.startsWith("__")) {
                    children.add(new Found(child, parent.name().isEmpty() ? name : parent.name() + "/" + name));
                }
            }
        } catch (IOException | PatternSyntaxException unreadable) {
            throw new BadInput("can't look for " + BadInput.quote(part) + " in " + parent.folder(), unreadable);
        }
        children.sort(Comparator.comparing(Found::name));
        return children;
    }
}
