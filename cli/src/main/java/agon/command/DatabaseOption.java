package agon.command;

import agon.fingerprint.Fingerprinter;
import agon.store.Store;
import agon.store.Tournament;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --db}. */
final class DatabaseOption {
    @Option(names = "--db", paramLabel = "FILE", description = "The database of results (default: agon.db).")
    Path file = Path.of("agon.db");

    private final Fingerprinter fingerprinter = new Fingerprinter();

    Store open() {
        return Store.open(file, fingerprinter);
    }

    Store openExisting() {
        return Store.openExisting(file);
    }

    /** The tournament with this ID, or the latest if the user gave none. */
    static Tournament choose(Store store, @Nullable Long id) {
        return id == null ? store.tournaments().latest() : store.tournaments().get(id);
    }
}
