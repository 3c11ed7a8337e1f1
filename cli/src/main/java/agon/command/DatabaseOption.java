package agon.command;

import agon.fingerprint.Fingerprinter;
import agon.roster.Roster;
import agon.spec.BadInput;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.Tournament;
import agon.thread.Daemons;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --db}. */
final class DatabaseOption {
    @Option(names = "--db", paramLabel = "FILE", description = "The database of results (default: agon.db).")
    Path file = Path.of("agon.db");

    private final Fingerprinter fingerprinter = new Fingerprinter();

    private CompletableFuture<Void> driver = CompletableFuture.completedFuture(null);

    /** Begins the slow parts of starting a tournament on another thread, without creating the file. */
    void prepare() {
        Runnable slowParts = () -> {
            // The first use of the generator that draws the seed loads the security providers.
            new SecureRandom().nextLong();
            Store.loadDriver();
            fingerprinter.build();
        };
        driver = CompletableFuture.runAsync(slowParts, task -> Daemons.start("driver", task));
    }

    void awaitPreparation() {
        driver.join();
    }

    Store open() {
        awaitPreparation();
        return Store.open(file, fingerprinter);
    }

    /** Reads something from the database, and creates none where there is none. */
    <T> Optional<T> ifExists(Function<Store, T> reading) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (Store store = openExisting()) {
            return Optional.of(reading.apply(store));
        }
    }

    /** The class that was imported, which may be empty. */
    Roster roster() {
        return ifExists(store -> store.roster().read()).orElse(Roster.EMPTY);
    }

    Store openExisting() {
        awaitPreparation();
        return Store.openExisting(file);
    }

    StoredMatch match(long id) {
        try (Store store = openExisting()) {
            return match(store, id);
        }
    }

    StoredMatch match(Store store, long id) {
        return store.matches().find(id).orElseThrow(() -> new BadInput(file + " has no match " + id));
    }

    /** The tournament with this ID, or the latest if the user gave none. */
    static Tournament choose(Store store, @Nullable Long id) {
        return id == null ? store.tournaments().latest() : store.tournaments().get(id);
    }
}
