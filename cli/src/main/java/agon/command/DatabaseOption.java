package agon.command;

import agon.store.Store;
import agon.store.Tournament;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --db}. */
final class DatabaseOption {
    @Option(names = "--db", paramLabel = "FILE", description = "The database of results (default: agon.db).")
    Path file = Path.of("agon.db");

    Store open() {
        return Store.open(file);
    }

    Store openExisting() {
        return Store.openExisting(file);
    }

    /** The tournament with this ID, or the latest if the user gave none. */
    static Tournament choose(Store store, @Nullable Long id) {
        return id == null ? store.tournaments().latest() : store.tournaments().get(id);
    }
}
