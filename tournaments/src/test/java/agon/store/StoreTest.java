package agon.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.definition.Opening;
import agon.game.Game;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Setup;
import agon.result.Result;
import agon.spec.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Definition DUEL = new Definer(CATALOG)
            .define(new Draft()
                    .set(Key.GAME, "tictactoe")
                    .set(Key.CLOCK, "1s+5ms")
                    .set(Key.SPRT, "-1.5,4")
                    .set(Key.CONCURRENCY, "3")
                    .add("Robert'); DROP TABLE matches;--=random")
                    .add("棋\n手=exec:python3 \"my bot.py\""));

    @TempDir
    Path folder;

    private static Setup setup(long id) {
        return new Setup(
                id, CATALOG.game("tictactoe"), "X../.../...", List.of(), 1, OptionalLong.of(1), DUEL.entrants());
    }

    private static MatchRecord record() {
        List<Ply> plies = List.of(Ply.given(4), new Ply(2, 0, 1_234_567, 9, 0.1, 123_456_789_012L));
        return new MatchRecord(
                plies, List.of(1.0, 0.0), List.of(new Fault(1, Reason.CRASH, 2, "It ended.", "Trace\n")), 0, 0);
    }

    @Test
    void aDefinitionAndItsMatchesComeBackWhole() {
        Path file = folder.resolve("odd name?mode=ro#%20.db");
        Result result = Result.of(setup(1), record(), 3, 2, List.of(0, 1));
        try (Store store = Store.open(file);
                Claim claim = store.tournaments().create(DUEL, Owner.RUN, 10)) {
            store.writer().save(claim.tournament(), setup(1), record(), result);
        }
        try (Store store = Store.openExisting(file)) {
            assertThat(store.tournaments().latest().definition()).isEqualTo(DUEL);
            StoredMatch match = store.matches().find(1).orElseThrow();
            assertThat(match.players()).containsExactly("Robert'); DROP TABLE matches;--", "棋\n手");
            assertThat(match.position()).isEqualTo("X../.../...");
            assertThat(match.faults()).isEqualTo(record().faults());
            assertThat(match.plies())
                    .containsExactly(
                            new StoredPly("b2", Ply.NOBODY, 0, 0, Double.NaN, 0),
                            new StoredPly("c1", 0, 1234, 9, 0.1, 123_456_789_012L));
            List<Result> results = new ArrayList<>();
            store.matches().resultsAfter(1, 0, results::add);
            store.matches().resultsAfter(1, 1, results::add);
            assertThat(results).containsExactly(result);
        }
    }

    @Test
    void aTournamentsOpeningsAreReadOnlyWhenOneIsWanted() throws IOException {
        Path book = Files.writeString(folder.resolve("book.txt"), "a1\nb2 a1\n");
        Definition definition = new Definer(CATALOG)
                .define(new Draft().set(Key.GAME, "tictactoe").set(Key.OPENINGS, book.toString()));
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(definition, Owner.RUN, 10).close();
            assertThat(store.tournaments().get(1).definition().openings()).isEqualTo(definition.openings());
            List<Opening> unread = store.tournaments().get(1).definition().openings();
            store.database().write(sql -> sql.update("UPDATE openings SET moves = 'c3'"));
            assertThat(unread).hasSize(2).allMatch(opening -> opening.moves().equals(List.of("c3")));
        }
    }

    @Test
    void aTournamentIsRunningOnlyWhileItIsClaimed() {
        try (Store store = Store.open(folder.resolve("a.db"));
                Store other = Store.open(folder.resolve("a.db"))) {
            Claim claim = store.tournaments().create(DUEL, Owner.RUN, 10);
            assertThat(other.tournaments().get(1).status()).isEqualTo(Status.RUNNING);
            assertThatThrownBy(() -> other.tournaments().claim(1)).hasMessageContaining("is running");
            claim.close();
            assertThat(other.tournaments().get(1).status()).isEqualTo(Status.INTERRUPTED);
        }
    }

    @Test
    void aCopyIsPutInWalModeAndASlowReaderDoesNotHoldUpTheLog() throws IOException {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(DUEL, Owner.RUN, 10).close();
            save(store, 1).join();
            Backup.write(folder.resolve("a.db"), folder.resolve("copy.db"));
        }
        try (Store store = Store.open(folder.resolve("copy.db"))) {
            List<Long> read = new ArrayList<>();
            store.matches().each(1, match -> {
                read.add(match.id());
                save(store, 2).join();
                store.database()
                        .withoutTransaction(
                                sql -> sql.script("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)"));
                assertThat(folder.resolve("copy.db-wal")).isEmptyFile();
            });
            assertThat(read).containsExactly(1L);
        }
    }

    @Test
    void anErrorLeavesNoConnectionInsideItsTransaction() {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            Database.Work<Long> overflow = sql -> {
                throw new StackOverflowError();
            };
            assertThatThrownBy(() -> store.database().read(overflow)).isInstanceOf(StackOverflowError.class);
            assertThatThrownBy(() -> store.database().write(overflow)).isInstanceOf(StackOverflowError.class);
            store.tournaments().create(DUEL, Owner.RUN, 10).close();
            assertThat(store.tournaments().all()).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.db", "a.db-wal"})
    void nothingCountsAsStoredOnceTheFileIsGoneButAMovedFileIsWhole(String name) throws IOException {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(DUEL, Owner.RUN, 10).close();
            save(store, 1).join();
            Files.move(folder.resolve(name), folder.resolve("moved"));
            assertThatThrownBy(save(store, 2)::join).hasMessageContaining("deleted or replaced");
            assertThat(store.failure()).isCompleted();
        }
        try (Store store = Store.openExisting(folder.resolve(name.equals("a.db") ? "moved" : "a.db"))) {
            assertThat(store.matches().find(1)).isPresent();
        }
    }

    @Test
    void aFileThatIsPutInThePlaceOfOneInUseStaysAsItIs() throws Exception {
        Store.open(folder.resolve("other.db")).close();
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(DUEL, Owner.RUN, 10).close();
            Files.move(folder.resolve("other.db"), folder.resolve("a.db"), StandardCopyOption.REPLACE_EXISTING);
            assertThat(store.failure().toCompletableFuture().get(20, TimeUnit.SECONDS))
                    .hasMessageContaining("deleted or replaced");
        }
        try (Store store = Store.open(folder.resolve("a.db"))) {
            assertThat(store.tournaments().all()).isEmpty();
        }
    }

    @Test
    void aFileThatIsOverwrittenIsNoticed() throws Exception {
        Store.open(folder.resolve("other.db")).close();
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(DUEL, Owner.RUN, 10_000).close();
            LongStream.range(1, 5000).mapToObj(id -> save(store, id)).toList().forEach(CompletableFuture::join);
            store.database().withoutTransaction(sql -> sql.script("PRAGMA wal_checkpoint(TRUNCATE)"));
            save(store, 5000).join();
            store.database().inspect();
            Files.write(folder.resolve("a.db"), Files.readAllBytes(folder.resolve("other.db")));
            assertThat(store.failure().toCompletableFuture().get(20, TimeUnit.SECONDS))
                    .hasMessageContaining("deleted or replaced");
        }
    }

    @Test
    void everyFileIsPrivate() throws IOException {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(DUEL, Owner.RUN, 10).close();
            Backup.write(folder.resolve("a.db"), folder.resolve("copy.db"));
            for (String name : List.of("a.db", "a.db-wal", "a.db-shm", "a.db-lock", "copy.db")) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name))))
                        .as(name)
                        .isEqualTo("rw-------");
            }
        }
    }

    private static CompletableFuture<Void> save(Store store, long id) {
        return store.writer()
                .save(1, setup(id), record(), Result.of(setup(id), record(), 1, 0, List.of(0, 1)))
                .toCompletableFuture();
    }

    @Test
    void theLatestTournamentIsNeverAnAutomaticLadder() {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(DUEL, Owner.RUN, 10).close();
            store.tournaments().create(DUEL, Owner.AUTOMATIC, 0).close();
            assertThat(store.tournaments().latest().id()).isEqualTo(1);
        }
    }

    @Test
    void aNewerOrForeignFileIsRefusedUntouched() throws SQLException, IOException {
        Path newer = sqlite("newer.db", "PRAGMA user_version = 99");
        Path foreign = sqlite("foreign.db", "CREATE TABLE recipes (name)");
        Path text = Files.writeString(folder.resolve("notes.txt"), "Not a database, but worth keeping.");
        for (Path file : List.of(newer, foreign, text)) {
            byte[] before = Files.readAllBytes(file);
            assertThatThrownBy(() -> Store.open(file))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining(file.toString());
            assertThat(file).hasBinaryContent(before);
        }
    }

    @Test
    void thirtyThousandSlidesWithTheirSearchesFitIn150Kilobytes() {
        Game game = CATALOG.game("2048");
        Random random = new Random(1);
        List<String> slides = List.of("up", "down", "left", "right");
        List<Ply> plies = new ArrayList<>();
        for (int i = 0; i < 30_000; i++) {
            long nodes = (long) Math.exp(8 + random.nextGaussian());
            long nanos = (long) (nodes * 100 * Math.exp(random.nextGaussian() / 5));
            double value = 600_000 - 15 * i + 5000 * random.nextGaussian();
            plies.add(new Ply(game.move(slides.get(random.nextInt(4))), 0, nanos, 2 + random.nextInt(2), value, nodes));
            plies.add(Ply.given(game.move((random.nextInt(10) == 0 ? "4@" : "2@")
                    + "abcd".charAt(random.nextInt(4))
                    + (1 + random.nextInt(4)))));
        }
        Setup setup = new Setup(
                1, game, null, List.of(), 1, OptionalLong.of(1), DUEL.entrants().subList(0, 1));
        byte[] packed = MatchCodec.pack(setup, new MatchRecord(plies, List.of(7e5), List.of(), 32768, 0), 1, 0);
        StoredMatch match = MatchCodec.unpack(1, 1, Instant.EPOCH, packed);
        assertThat(packed.length).isLessThan(150_000);
        assertThat(match.moves())
                .isEqualTo(plies.stream().map(ply -> game.name(ply.move())).toList());
        assertThat(match.plies().get(50_000).value())
                .isCloseTo(plies.get(50_000).value(), withinPercentage(1));
        assertThat(match.plies().get(50_000).nodes())
                .isCloseTo(plies.get(50_000).nodes(), withinPercentage(13));
    }

    @Property(tries = 500, seed = "1")
    void damagedBytesGiveAMatchOrAClearRefusal(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = MatchCodec.pack(setup(1), record(), 1, 0);
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        try {
            assertThat(MatchCodec.unpack(1, 1, Instant.EPOCH, bytes).id()).isEqualTo(1);
        } catch (BadInput refusal) {
            assertThat(refusal).hasMessageContaining("damaged");
        }
    }

    private Path sqlite(String name, String statement) throws SQLException {
        Path file = folder.resolve(name);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file)) {
            new Sql(connection).update(statement);
        }
        return file;
    }
}
