package agon.definition;

import agon.game.Scoring;
import agon.handin.Receipt;
import agon.match.Entrant;
import agon.match.Version;
import agon.spec.Spec;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tournament with everything settled and checked. With its stored matches, it is all that resuming needs.
 *
 * @param game the spec in full; {@code seats}, {@code scoring} and {@code points} let a report be made without the
 *     game's plug-in
 * @param openings from a file, or empty for random ones of {@code openingPlies}
 * @param patience how long a server waits for an absent entrant
 * @param budget the keys that give an entrant its time and nodes, which an entrant that is added later gets too
 * @param earlier its sizes before each time that it was extended, oldest first
 * @param seedsByPlayers whether a match's seeds follow from its round and players, and so are the same however the
 *     tournament came to its size. Otherwise they follow from the fixture's number.
 * @param receipts what a platform says of the submissions, by the entrant's name
 */
public record Definition(
        String name,
        String game,
        int seats,
        Scoring scoring,
        PointsRules points,
        Format format,
        int rounds,
        List<Entrant> entrants,
        long seed,
        int openingPlies,
        List<Opening> openings,
        OptionalInt concurrency,
        Duration patience,
        @Nullable NamedAnchor anchor,
        Map<Key, String> budget,
        List<Extent> earlier,
        boolean seedsByPlayers,
        Map<String, Receipt> receipts) {

    public Definition with(Format newFormat, List<Entrant> newEntrants) {
        return with(newFormat, newEntrants, rounds, earlier, receipts);
    }

    Definition with(
            Format newFormat,
            List<Entrant> newEntrants,
            int newRounds,
            List<Extent> newEarlier,
            Map<String, Receipt> newReceipts) {
        return new Definition(
                name,
                game,
                seats,
                scoring,
                points,
                newFormat,
                newRounds,
                newEntrants,
                seed,
                openingPlies,
                openings,
                concurrency,
                patience,
                anchor,
                budget,
                newEarlier,
                seedsByPlayers && newFormat instanceof Format.FixedPairings,
                newReceipts);
    }

    /** This definition with the receipts of those entries that are new in it. Each is its author's first version. */
    Definition receiving(List<Draft.Entry> entries) {
        Map<String, Receipt> all = new HashMap<>(receipts);
        entries.stream()
                .filter(entry -> entry.receipt() != null)
                .forEach(entry ->
                        all.putIfAbsent(Objects.requireNonNull(entry.name()).strip(), entry.receipt()));
        List<Entrant> numbered = entrants.stream()
                .map(entrant -> {
                    Receipt receipt = all.get(entrant.name());
                    return receipt == null || entrant.version() != null
                            ? entrant
                            : entrant.with(new Version(1, receipt.bestTime(), 0));
                })
                .toList();
        return with(format, numbered, rounds, earlier, all);
    }

    /** Its {@link #budget} as a draft. */
    public Draft terms() {
        Draft terms = new Draft();
        budget.forEach(terms::set);
        return terms;
    }

    /** Its game's spec as the public sees it. Handed-in code is kept under that. */
    public String publicGame() {
        return Spec.parse(game).withoutPaths().toString();
    }

    /** The entrants' names, in their order of entry. */
    public List<String> names() {
        return entrants.stream().map(Entrant::name).toList();
    }

    /** Whether the others are measured against this entrant, so that it can't be left out. */
    public boolean isReference(Entrant entrant) {
        return (anchor != null && anchor.name().equals(entrant.name()))
                || format instanceof Format.Sprt
                || (format instanceof Format.Gauntlet && entrants.indexOf(entrant) == 0)
                || (format instanceof Format.Baselines baselines && entrants.indexOf(entrant) < baselines.count());
    }

    /** The numbers of the entrants that set a ladder's scale: all but the remote bots and the submissions, which change. */
    public List<Integer> ownAgents() {
        return IntStream.range(0, entrants.size())
                .filter(number -> entrants.get(number).kind() != Entrant.Kind.REMOTE
                        && entrants.get(number).version() == null)
                .boxed()
                .toList();
    }

    public boolean has(Entrant.Kind kind) {
        return entrants.stream().anyMatch(entrant -> entrant.kind() == kind);
    }

    /** Whether remote bots play in it, or may come to. */
    public boolean needsServer() {
        return format.takesNewcomers() || has(Entrant.Kind.REMOTE);
    }
}
