package agon.report;

import agon.fingerprint.Fingerprint;
import agon.match.Entrant;
import agon.store.Change;
import agon.store.Store;
import agon.store.Tournament;
import agon.submission.Submission;
import agon.text.Figures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a report says of which versions of its entrants played. */
record Versions(Map<Integer, Fingerprint> fingerprints, List<Change> changes) {
    static Versions of(Store store, long tournament) {
        return new Versions(
                store.fingerprints().of(tournament), store.fingerprints().changes(tournament));
    }

    @Nullable
    String fingerprint(Entrant entrant, int number) {
        Fingerprint stored = fingerprints.getOrDefault(number, new Fingerprint(Map.of()));
        return entrant.kind() == Entrant.Kind.PROGRAM
                ? Submission.of(entrant.spec())
                        .map(Submission::fingerprint)
                        .orElseGet(() -> stored.hash(entrant.spec()))
                : null;
    }

    @Nullable
    Long changedAfter(int number) {
        return changes.stream()
                .filter(change -> change.entrant() == number || change.entrant() == Change.GAME)
                .map(Change::played)
                .reduce(Math::max)
                .orElse(null);
    }

    /** A sentence for each accepted change, followed by the report's other warnings. Only the organiser sees paths. */
    List<String> warnings(Tournament tournament, Audience audience, List<String> others) {
        Map<String, List<String>> subjects = new LinkedHashMap<>();
        for (Change change : changes) {
            boolean mayName = audience == Audience.ORGANISER || change.parts().equals(List.of(Fingerprint.AGON));
            String what = mayName ? String.join(", ", change.parts()) : "Code or data";
            subjects.computeIfAbsent(
                            what + " changed after " + Figures.whole(change.played()) + " matches",
                            first -> new ArrayList<>())
                    .add(change.subject(tournament));
        }
        List<String> warnings = new ArrayList<>();
        subjects.forEach((event, names) -> warnings.add(Character.toUpperCase(event.charAt(0)) + event.substring(1)
                + ", and the change was accepted. These results mix two versions of " + String.join(", ", names)
                + "."));
        warnings.addAll(others);
        return warnings;
    }
}
