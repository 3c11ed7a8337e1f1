package agon.job;

import agon.match.Entrant;
import agon.process.Command;
import agon.spec.Spec;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the files that decide how a match goes: weights, books, game trees, and a program's script or binary. */
final class NamedFiles {
    private NamedFiles() {}

    static Map<String, String> digests(Spec game, List<Entrant> entrants, Digests digests) {
        Map<String, String> named = new TreeMap<>();
        Stream.concat(inOptions(game), entrants.stream().flatMap(NamedFiles::of))
                .filter(File::isFile)
                .forEach(file -> named.put(file.toPath().normalize().toString(), digests.get(file.toPath())));
        return named;
    }

    /** A program's interpreter, found on the PATH, is each machine's own affair. */
    private static Stream<File> of(Entrant entrant) {
        if (entrant.kind() != Entrant.Kind.PROGRAM) {
            return inOptions(entrant.spec());
        }
        File folder = entrant.origin().resolve("").toFile();
        return Command.split(entrant.spec().argument()).stream()
                .map(word -> new File(word).isAbsolute() ? new File(word) : new File(folder, word));
    }

    /** A spec in full has absolute paths, and no other value looks like one. */
    private static Stream<File> inOptions(Spec spec) {
        return spec.options().values().stream().map(File::new).filter(File::isAbsolute);
    }
}
