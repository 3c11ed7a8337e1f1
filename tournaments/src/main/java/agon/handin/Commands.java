package agon.handin;

import agon.process.Command;
import agon.sandbox.Sandbox;
import agon.sandbox.Workload;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.submission.Bundle;
import agon.submission.Recipe;
import agon.submission.Submission;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a command line of the organiser's into a submission, with a copy of each of the organiser's files that it names. */
public final class Commands {
    /** A sandbox sees these as they are. */
    private static final Pattern SYSTEM = Pattern.compile("(?s)/(usr/(local/)?)?(s?bin|lib\\w*|share|dev|proc)(/.*)?");

    /** A program in some {@code bin}, or an interpreter on Windows, which may lie anywhere. */
    private static final Pattern RUNTIME = Pattern.compile(
            "(?s)/.*/(bin|shims)/[^/]+|(?i)[a-z]:.*[/\\\\](bin[/\\\\][^/\\\\]+|(py|python|pypy|node)[\\d.]*(exe)?)");

    private Commands() {}

    /** An {@code exec:} program in this sandbox. Its own folder is that of its script, or else the one that it runs in. */
    public static Spec confined(Spec program, Origin origin, Sandbox sandbox) {
        if (sandbox.isOff()) {
            return program;
        }
        List<String> words = Command.split(program.argument());
        if (!sandbox.isOn()) {
            return new Spec(program.name(), Command.join(sandbox.wrap(words, origin.resolve(""))));
        }
        sandbox.require();
        Map<String, Path> named = named(words, List.of(origin));
        Path folder = named.values().stream()
                .filter(Files::isRegularFile)
                .min(Comparator.comparing(file -> !Recipe.isSource(file.toString())))
                .map(Path::getParent)
                .orElse(origin.resolve(""));
        words.replaceAll(word -> {
            Path path = named.get(word);
            return path != null && path.startsWith(folder) ? "./" + folder.relativize(path) : word;
        });
        named.values().removeIf(path -> path.startsWith(folder) || folder.startsWith(path));
        Bundle files = BadInput.at("its folder " + folder, () -> Bundle.read(folder));
        return Submission.of(files, sandbox, words, named).spec();
    }

    /**
     * A student's files, to be run by this command.
     *
     * @param folder where the files are, if they are in one folder
     * @param origin where the command was written
     */
    public static Submission submission(
            Bundle files, @Nullable Path folder, String command, Origin origin, Sandbox sandbox) {
        List<String> words = Command.split(command);
        Map<String, Path> shared = named(words, folder == null ? List.of(origin) : List.of(new Origin(folder), origin));
        // A word such as bot.py always means the student's own file, even if the student has none and the organiser
        // has.
        shared.entrySet()
                .removeIf(word -> isOwn(word.getKey())
                        || (folder != null
                                && (word.getValue().startsWith(folder) || folder.startsWith(word.getValue()))));
        return Submission.of(files, sandbox, words, shared);
    }

    private static boolean isOwn(String word) {
        return !word.replace(File.separatorChar, '/').startsWith("../") && !new File(word).isAbsolute();
    }

    /** The files and folders that the words name, in their order. A runtime stays where it is. */
    private static Map<String, Path> named(List<String> words, List<Origin> places) {
        Map<String, Path> named = new LinkedHashMap<>();
        for (String word : words) {
            boolean isRuntime = word.equals(words.get(0))
                    && (word.replace(File.separatorChar, '/').contains("/")
                            ? RUNTIME.matcher(word).matches()
                            : Command.onPath(word).isPresent());
            places.stream()
                    .flatMap(place -> place.find(word).stream())
                    .filter(path -> !isRuntime && !word.isEmpty())
                    .filter(path -> !SYSTEM.matcher(path.toString()).matches()
                            && !Workload.agonsClassPath().contains(path))
                    .findFirst()
                    .ifPresent(path -> named.put(word, path));
        }
        return named;
    }
}
