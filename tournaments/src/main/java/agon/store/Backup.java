package agon.store;

import static java.nio.file.StandardOpenOption.WRITE;

import agon.spec.BadInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/** Copies a database as it is at one moment, in the format that it has, while other processes go on using it. */
public final class Backup {
    private Backup() {}

    /** The copy gets its name only once it is whole and on the disk. */
    public static void write(Path database, Path copy) throws IOException {
        Store.requireFile(database);
        // SQLite would apply a log that an earlier file of this name left behind.
        for (Path taken : new Path[] {copy, Database.companion(copy, "-wal")}) {
            if (Files.exists(taken)) {
                throw new BadInput(taken + " exists already. Remove it, or give the backup another name");
            }
        }
        Path partial = scratchFileBeside(copy);
        try (Connection source = Database.connect(database)) {
            Sql sql = new Sql(source);
            Schema.version(sql, database);
            sql.update("VACUUM INTO ?", partial.toString());
            try (FileChannel written = FileChannel.open(partial, WRITE)) {
                written.force(true);
            }
            Files.move(partial, copy);
        } catch (SQLException failure) {
            throw new IOException("can't copy " + database + " to " + copy + ": " + failure.getMessage(), failure);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** A temporary file is private to its owner. */
    private static Path scratchFileBeside(Path copy) {
        Path folder = copy.toAbsolutePath().getParent();
        try {
            return Files.createTempFile(folder, "backup", ".partial");
        } catch (IOException unwritable) {
            throw new BadInput(folder + " is not a folder that you can write to", unwritable);
        }
    }
}
