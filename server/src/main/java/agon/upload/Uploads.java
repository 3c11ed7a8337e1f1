package agon.upload;

import agon.definition.Submissions;
import agon.http.Refusal;
import agon.ladder.LadderVersions;
import agon.spec.BadInput;
import agon.spec.Spec;
import agon.store.Account;
import agon.store.Store;
import agon.store.StoredVersion;
import agon.store.VersionRows;
import agon.submission.Bundle;
import agon.submission.Submission;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Decides whether an upload is taken: where, from whom, and within which limits. */
public final class Uploads {
    /** Of the request. The files may unpack to {@link Bundle#MOST_BYTES}. */
    public static final int MOST_BYTES = 16 << 20;

    private static final int MOST_WAITING = 10;
    private static final int MOST_REFUSALS = 20;
    private static final int MOST_AN_HOUR = 60;
    private static final long MOST_BYTES_A_DAY = 256 << 20;

    private final Store store;
    private final Intake intake;

    /** By author, how many uploads have lately been refused. They are no versions, but they cost as much work. */
    private final Cache<String, Integer> refusals =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    public Uploads(Store store, Intake intake) {
        this.store = store;
        this.intake = intake;
    }

    /** The ladder that would take an upload now, or a {@link Refusal}. The game is needed only where there is a choice. */
    public LadderVersions admit(Account author, Optional<String> game) {
        if (author.isAdmin()) {
            throw new Refusal(
                    403, "an organiser's token can't hand in code. Register a bot for that with 'agon bots add'");
        }
        LadderVersions ladder = ladder(game);
        long waiting = store.versions().of(ladder.game(), author.key(), MOST_AN_HOUR).stream()
                .filter(version -> version.state() == StoredVersion.State.WAITING)
                .count();
        if (waiting >= MOST_WAITING) {
            throw new Refusal(
                    429, waiting + " of your versions are waiting for their test. Try again when one has had it");
        } else if (usage(ladder, author, Duration.ofHours(1)).versions() >= MOST_AN_HOUR) {
            throw new Refusal(429, "a bot may upload " + MOST_AN_HOUR + " versions an hour");
        } else if (refusals.asMap().getOrDefault(author.key(), 0) >= MOST_REFUSALS) {
            throw new Refusal(429, "too many of your uploads were refused. Try again in a minute");
        }
        return ladder;
    }

    /** Stores a new version. It takes one at a time, so that several at once can't slip past the limits together. */
    public synchronized StoredVersion accept(Account author, Optional<String> game, Supplier<Bundle> content) {
        LadderVersions ladder = admit(author, game);
        Instant submitted = Instant.now();
        Bundle files = refusing(author, content);
        if (usage(ladder, author, Duration.ofDays(1)).bytes() + files.diskBytes() > MOST_BYTES_A_DAY) {
            throw new Refusal(429, "a bot may upload " + (MOST_BYTES_A_DAY >> 20) + " MiB of files a day");
        }
        Submission code = refusing(author, () -> Submissions.upload(ladder.keys(), files));
        // An archive among the files may have been opened since they were measured.
        long bytes = Bundle.unzip(code.zip()).diskBytes();
        return intake.add(
                new VersionRows.NewVersion(
                        ladder.stored().id(), ladder.game(), author.key(), author.name(), true, code, bytes),
                submitted);
    }

    private LadderVersions ladder(Optional<String> game) {
        List<LadderVersions> open = intake.takingUploads();
        List<String> games =
                open.stream().map(LadderVersions::game).distinct().sorted().toList();
        if (open.isEmpty()) {
            throw new Refusal(
                    403, "this server takes no uploads: no ladder has 'submissions: open', or its 'until' has passed");
        }
        List<String> meant = games.stream()
                .filter(spec -> game.isEmpty() || fits(Spec.parse(spec), Spec.parse(game.get())))
                .toList();
        if (meant.size() != 1) {
            throw new BadInput(
                    "this server takes uploads for " + String.join(" and ", games) + ". Name one with --game");
        }
        return open.stream()
                .filter(ladder -> ladder.game().equals(meant.get(0)))
                .findFirst()
                .orElseThrow();
    }

    /** Whether a game has the name and the options that a student gave. */
    private static boolean fits(Spec game, Spec given) {
        return game.name().equals(given.name())
                && game.options().entrySet().containsAll(given.options().entrySet());
    }

    private <T> T refusing(Account author, Supplier<T> unpacking) {
        try {
            return unpacking.get();
        } catch (BadInput unfit) {
            refusals.asMap().merge(author.key(), 1, Integer::sum);
            throw new BadInput("the upload is refused: " + unfit.getMessage(), unfit);
        }
    }

    private VersionRows.Usage usage(LadderVersions ladder, Account author, Duration last) {
        return store.versions()
                .uploadedSince(ladder.game(), author.key(), Instant.now().minus(last));
    }
}
