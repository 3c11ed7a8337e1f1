package agon.hosting;

import agon.access.Accounts;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.fingerprint.Fingerprinter;
import agon.json.Json;
import agon.ladder.LadderTerms;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.spec.Spec;
import agon.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Which tournament each served file began, so that a server restarted by the same command line doesn't begin it again.
 * A file is a new tournament if its values have changed, or if they mean other programs or files where it now lies.
 */
record ServedFiles(Store store, Function<Draft, Definition> definer) {
    Optional<Long> find(Draft draft) {
        Map<String, Long> begun = store.server().served(digest(draft));
        if (begun.isEmpty() || begun.containsKey(folder(draft))) {
            return Optional.ofNullable(begun.get(folder(draft)));
        }
        Definition here;
        try {
            here = definer.apply(draft);
        } catch (BadInput mistake) {
            // A file that is over may no longer be valid, as when its date has passed.
            return Optional.ofNullable(begun.get(""));
        }
        Optional<Long> same = begun.values().stream()
                .filter(id -> resolveAlike(here, store.tournaments().get(id).definition()))
                .filter(id -> !here.format().takesNewcomers()
                        || classFolder(draft)
                                .equals(classFolder(LadderTerms.load(store, id).draft())))
                .findFirst();
        same.ifPresent(id -> add(draft, id));
        return same;
    }

    void add(Draft draft, long tournament) {
        store.server().addServed(digest(draft), folder(draft), tournament);
    }

    /** Submissions may have come or gone since a tournament began, without making it another one. */
    private static boolean resolveAlike(Definition one, Definition other) {
        Set<Path> ones = paths(one);
        Set<Path> others = paths(other);
        return (ones.containsAll(others) || others.containsAll(ones))
                && one.openings().equals(other.openings());
    }

    /** A ladder's submissions are no part of its definition, so it is told by where it looks for them. That is text, since a path on Windows can't have a wildcard. */
    private static Optional<String> classFolder(Draft ladder) {
        return ladder.get(Key.AGENTS_FROM)
                .map(source ->
                        FilenameUtils.concat(real(source.origin().resolve("")).toString(), source.text()));
    }

    /** The folders of its programs, and the files that its specs name. */
    private static Set<Path> paths(Definition definition) {
        Set<Path> paths = new HashSet<>(Fingerprinter.paths(Spec.parse(definition.game())));
        for (Entrant entrant : definition.entrants()) {
            if (entrant.kind() == Entrant.Kind.PROGRAM) {
                paths.add(entrant.origin().resolve(""));
            } else if (entrant.kind() == Entrant.Kind.AGENT) {
                paths.addAll(Fingerprinter.paths(entrant.spec()));
            }
        }
        return paths.stream().map(ServedFiles::real).collect(Collectors.toSet());
    }

    /** One folder may be reached through different links. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException gone) {
            return path;
        }
    }

    private static String folder(Draft draft) {
        return Stream.concat(
                        Arrays.stream(Key.values()).flatMap(key -> draft.get(key).stream()),
                        Stream.concat(draft.entries().stream(), draft.baselines().stream())
                                .map(Draft.Entry::spec))
                .flatMap(value -> Stream.ofNullable(value.origin().folder()))
                .map(Path::toString)
                .findFirst()
                .orElse("");
    }

    private static String digest(Draft draft) {
        List<String> values = new ArrayList<>();
        for (Key key : Key.values()) {
            draft.get(key).ifPresent(value -> values.add(key + "=" + value.text()));
        }
        draft.entries()
                .forEach(entry -> values.add(entry.name() + "=" + entry.spec().text()));
        draft.baselines()
                .forEach(entry -> values.add(
                        Key.BASELINES + "=" + entry.name() + "=" + entry.spec().text()));
        return Accounts.hash(Json.write(values));
    }
}
