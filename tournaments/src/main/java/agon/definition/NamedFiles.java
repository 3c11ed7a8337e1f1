package agon.definition;

import agon.match.Entrant;
import agon.process.Command;
import agon.spec.Spec;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that decide how a match goes: weights, books, game trees, and a program's script or binary. */
public final class NamedFiles {
    private static final Pattern CODE =
            Pattern.compile("(?i).*\\.(py|[cm]?js|ts|jar|java|sh|rb|pl|php|lua|r|jl|go|exs|dll)");

    private NamedFiles() {}

    /** The digest of each, by its path. */
    public static Map<String, String> digests(Spec game, List<Entrant> entrants, Digests digests) {
        return digests(game, entrants, digests, argument -> true);
    }

    /** The same without a program's other arguments than its code, since it may be writing to those. */
    public static Map<String, String> ofUnchanging(Spec game, List<Entrant> entrants) {
        return digests(
                game,
                entrants,
                new Digests(),
                argument -> argument.canExecute()
                        || CODE.matcher(argument.getName()).matches());
    }

    private static Map<String, String> digests(
            Spec game, List<Entrant> entrants, Digests digests, Predicate<File> counts) {
        Map<String, String> named = new TreeMap<>();
        Stream.concat(inOptions(game), entrants.stream().flatMap(entrant -> of(entrant, counts)))
                .filter(file -> file.isFile() && file.canRead())
                .forEach(file -> named.put(file.toPath().normalize().toString(), digests.get(file.toPath())));
        return named;
    }

    /** A program's interpreter, found on the PATH, is each machine's own affair. */
    private static Stream<File> of(Entrant entrant, Predicate<File> counts) {
        if (entrant.kind() != Entrant.Kind.PROGRAM) {
            return entrant.kind() == Entrant.Kind.AGENT ? inOptions(entrant.spec()) : Stream.empty();
        }
        File folder = entrant.origin().resolve("").toFile();
        return Command.split(entrant.spec().argument()).stream()
                .map(word -> new File(word).isAbsolute() ? new File(word) : new File(folder, word))
                .filter(counts);
    }

    /** A spec in full has absolute paths, and no other value looks like one. */
    private static Stream<File> inOptions(Spec spec) {
        return spec.options().values().stream().map(File::new).filter(File::isAbsolute);
    }
}
