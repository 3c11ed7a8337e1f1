package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.TournamentFile;
import agon.game.Game;
import agon.json.Json;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.report.Audience;
import agon.report.Reporter;
import agon.result.Result;
import agon.run.Run;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Owner;
import agon.store.Store;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A ladder's snapshot spares reading its results, and never changes what they show. */
class LadderSnapshotTest extends Stage {
    private static final String LADDER = "{game: tictactoe, schedule: ladder, rounds: 1, agents: [random, greedy]}";
    private static final int ENOUGH = 10_000;

    private final Random random = new Random(5);

    @Test
    void aServerSavesOneUnaskedAndTheNextGoesOnFromItWithWhatOthersHaveAdded() throws Exception {
        serve(LADDER);
        eventually(() -> store.tournaments().get(1).played(), played -> played == 2);
        server.close();
        play(store, ENOUGH);
        serve();
        eventually(() -> store.snapshots().bytes(1), bytes -> bytes > 0);
        server.close();
        try (Store other = Store.open(folder.resolve("test.db"))) {
            play(other, 300);
        }
        String fromSnapshot = report();
        execute("ALTER TABLE snapshots RENAME TO kept");
        execute("CREATE TABLE snapshots AS SELECT * FROM kept WHERE 0");
        assertThat(report()).isEqualTo(fromSnapshot);

        // A reader that went back to the first result would now fail.
        execute("INSERT INTO snapshots SELECT * FROM kept");
        execute("UPDATE results SET result = x'' WHERE sequence = 1");
        serve();
        assertThat(get("/api/ladders/1").get("standings"))
                .isEqualTo(Json.MAPPER.readTree(fromSnapshot).get("standings"));
        assertThat(get("/data/home").at("/ladders/0/leaders")).hasSize(5);
    }

    @Test
    void oneThatIsDamagedOrFromAnotherBuildIsReplacedAndDeletingItsLadderRemovesIt() throws Exception {
        Definition ladder = new Definer(CATALOG).define(TournamentFile.parse(LADDER, "test.yaml", Origin.HERE));
        Run.create(store, ladder, Owner.SERVER).close();
        play(store, ENOUGH);
        String truth = report();
        for (String harm : List.of(
                "UPDATE snapshots SET numbers = zeroblob(length(numbers)) WHERE piece = 1",
                "DELETE FROM snapshots WHERE piece = 1",
                "UPDATE snapshots SET build = 'another', numbers = x'0000000000000001', checksum = 0x1225efff")) {
            new Reporter(store, 1).saveSnapshot();
            long whole = store.snapshots().bytes(1);
            assertThat(whole).as("more than one piece").isGreaterThan(1 << 18);
            execute(harm);
            assertThat(report()).as(harm).isEqualTo(truth);
        }
        assertThat(store.snapshots().load(1, snapshot -> snapshot.number(0))).isEmpty();

        store.tournaments().delete(1);
        assertThat(store.snapshots().bytes(1)).isZero();
        store.snapshots().save(1, snapshot -> snapshot.number(7));
        assertThat(store.snapshots().bytes(1)).isZero();
    }

    private String report() {
        return Json.write(new Reporter(store, 1).report(Audience.PUBLIC));
    }

    /** Enters some more bots, and stores matches among all the entrants. */
    private void play(Store into, int count) {
        int known = into.tournaments().get(1).definition().entrants().size();
        into.tournaments()
                .enter(
                        1,
                        IntStream.range(known, known + 70)
                                .mapToObj(n -> new Entrant(
                                        "bot" + n, new Spec("remote", "bot" + n), Origin.NETWORK, TimeControl.NONE))
                                .toList());
        List<Entrant> entrants = into.tournaments().get(1).definition().entrants();
        Game game = CATALOG.game("tictactoe");
        long first = into.matches().reserve(count);
        CompletionStage<Void> last = CompletableFuture.completedFuture(null);
        for (int i = 0; i < count; i++) {
            List<Integer> players =
                    random.ints(0, entrants.size()).distinct().limit(2).boxed().toList();
            double score = random.nextInt(3) / 2.0;
            Setup setup = new Setup(
                    first + i,
                    game,
                    null,
                    List.of(),
                    i,
                    OptionalLong.empty(),
                    players.stream().map(entrants::get).toList());
            MatchRecord record = new MatchRecord(List.of(), List.of(score, 1 - score), List.of(), 0, 0);
            last = into.writer().save(1, setup, record, Result.of(setup, record, i + 1, i, players));
        }
        last.toCompletableFuture().join();
    }
}
