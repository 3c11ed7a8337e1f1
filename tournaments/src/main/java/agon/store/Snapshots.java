package agon.store;

import agon.result.Snapshot;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * Keeps one {@link Snapshot} for each ladder, which spares a reader the results that it covers. The results stay the only
 * truth: a snapshot is ignored if it is damaged, or if another build of Agon made it, since that build may rate differently.
 */
public final class Snapshots {
    /** A large ladder's snapshot has tens of megabytes, so only one piece of this size is in memory at a time. */
    private static final int PIECE_BYTES = 1 << 18;

    private final Database database;
    private final Supplier<String> build;

    Snapshots(Database database, Supplier<String> build) {
        this.database = database;
        this.build = build;
    }

    /** Replaces a ladder's snapshot in one commit with what is passed through the new one. */
    public void save(long ladder, Consumer<Snapshot> content) {
        database.write(sql -> {
            sql.update("DELETE FROM snapshots WHERE tournament = ?", ladder);
            Saver saver = new Saver(sql, ladder);
            content.accept(saver);
            return saver.endPiece();
        });
    }

    /** Makes something of a ladder's snapshot, if it has one that can be used. */
    public <T> Optional<T> load(long ladder, Function<Snapshot, T> maker) {
        return database.read(sql -> {
            try {
                return Optional.of(maker.apply(new Loader(sql, ladder)));
            } catch (MissingPiece unusable) {
                return Optional.empty();
            }
        });
    }

    /** The size of a ladder's snapshot, which is 0 if it has none. */
    public long bytes(long ladder) {
        String query = "SELECT coalesce(sum(length(numbers)), 0) FROM snapshots WHERE tournament = ?";
        return database.read(sql -> sql.number(query, ladder));
    }

    private static long checksum(byte[] numbers) {
        CRC32 checksum = new CRC32();
        checksum.update(numbers);
        return checksum.getValue();
    }

    private static final class MissingPiece extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final class Saver implements Snapshot {
        private final Sql sql;
        private final long ladder;
        private final ByteBuffer piece = ByteBuffer.allocate(PIECE_BYTES);
        private int pieces;

        Saver(Sql sql, long ladder) {
            this.sql = sql;
            this.ladder = ladder;
        }

        @Override
        public long number(long present) {
            if (!piece.hasRemaining()) {
                endPiece();
            }
            piece.putLong(present);
            return present;
        }

        int endPiece() {
            byte[] numbers = Arrays.copyOf(piece.array(), piece.position());
            piece.clear();
            // It inserts nothing if another process has deleted the ladder since its results were read.
            String insert = "INSERT INTO snapshots SELECT id, ?, ?, ?, ? FROM tournaments WHERE id = ?";
            try {
                return sql.update(insert, pieces++, build.get(), checksum(numbers), numbers, ladder);
            } catch (SQLException cause) {
                throw database.unwritten(cause);
            }
        }
    }

    private final class Loader implements Snapshot {
        private final Sql sql;
        private final long ladder;
        private ByteBuffer piece = ByteBuffer.allocate(0);
        private int pieces;

        Loader(Sql sql, long ladder) {
            this.sql = sql;
            this.ladder = ladder;
        }

        @Override
        public long number(long present) {
            if (!piece.hasRemaining()) {
                piece = nextPiece().orElseThrow(MissingPiece::new);
            }
            return piece.getLong();
        }

        private Optional<ByteBuffer> nextPiece() {
            record Stored(long checksum, ByteBuffer numbers) {}
            String query = "SELECT checksum, numbers FROM snapshots WHERE tournament = ? AND piece = ? AND build = ?";
            try {
                return sql.first(
                                query,
                                row -> new Stored(row.getLong(1), ByteBuffer.wrap(row.getBytes(2))),
                                ladder,
                                pieces++,
                                build.get())
                        .filter(stored ->
                                stored.checksum() == checksum(stored.numbers().array()))
                        .map(Stored::numbers);
            } catch (SQLException unreadable) {
                return Optional.empty();
            }
        }
    }
}
