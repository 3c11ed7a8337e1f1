package agon.store;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.game.Game;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Reason;
import agon.match.Setup;
import agon.result.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppearancesTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game GAME = CATALOG.game("tictactoe");
    private static final int PLAYERS = 5;
    private static final Definition CUP = new Definer(CATALOG)
            .define(new Draft()
                    .set(Key.GAME, "tictactoe")
                    .add("a=random")
                    .add("b=random")
                    .add("c=random")
                    .add("d=random")
                    .add("e=random"));

    private final Random random = new Random(4);
    private final List<Result> stored = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aHistoryIsThePlayersResultsHoweverTheyWereBatchedOrTakenBack() {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(CUP, Owner.RUN, 100_000).close();
            for (int count : new int[] {0, 7, 3000, 100, 67_000, 2047}) {
                play(store, count);
                assertHistoriesAgree(store);
            }
            store.tournaments().finish(1, 3001, 100_001);
            stored.subList(3000, stored.size()).clear();
            assertHistoriesAgree(store);
        }
    }

    @Test
    void anUnratedMatchIsFoundHoweverManyRatedOnesFollowIt() {
        try (Store store = Store.open(folder.resolve("a.db"))) {
            store.tournaments().create(CUP, Owner.RUN, 100_000).close();
            store.writer()
                    .saveUnrated(
                            setup(0, List.of(0, 1)), new MatchRecord(List.of(), List.of(1.0, 0.0), List.of(), 0, 0));
            play(store, 1500);
            assertThat(store.unrated().of("b", "b"::equals, match -> true, 10)).hasSize(1);
            assertThat(store.unrated().of("c", "c"::equals, match -> true, 10)).isEmpty();
        }
    }

    @Test
    void aPersonsMatchIsFoundHoweverManyMatchesOfBotsFollowIt() {
        String person = "ada" + UnratedMatches.IN_PERSON;
        MatchRecord record = new MatchRecord(List.of(), List.of(1.0, 0.0), List.of(), 0, 0);
        try (Store store = Store.open(folder.resolve("a.db"))) {
            Setup first = setup(0, List.of(0, 1));
            Entrant bot = first.seats().get(0);
            List<Entrant> seats = List.of(bot, new Entrant(person, bot.spec(), bot.origin(), bot.time()));
            var stored = store.writer()
                    .saveUnrated(
                            new Setup(first.id(), first.game(), null, List.of(), 0, OptionalLong.empty(), seats),
                            record);
            for (int number = 1; number <= 1100; number++) {
                stored = store.writer().saveUnrated(setup(number, List.of(0, 1)), record);
            }
            stored.toCompletableFuture().join();
            assertThat(store.unrated().of(person, person::equals, match -> true, 10))
                    .hasSize(1);
        }
    }

    private void play(Store store, int count) {
        CompletionStage<Void> last = CompletableFuture.completedFuture(null);
        for (int i = 0; i < count; i++) {
            int first = random.nextInt(PLAYERS);
            List<Integer> players = List.of(first, (first + 1 + random.nextInt(PLAYERS - 1)) % PLAYERS);
            List<Fault> faults =
                    random.nextInt(9) == 0 ? List.of(new Fault(random.nextInt(2), Reason.CRASH, 0, "", "")) : List.of();
            MatchRecord record = new MatchRecord(List.of(), List.of(random.nextDouble(), 0.5), faults, 0, 0);
            Setup setup = setup(stored.size() + 1, players);
            Result result = Result.of(setup, record, 1, 0, players);
            stored.add(result);
            last = store.writer().save(1, setup, record, result);
        }
        last.toCompletableFuture().join();
    }

    private static Setup setup(long id, List<Integer> players) {
        return new Setup(
                id,
                GAME,
                null,
                List.of(),
                1,
                OptionalLong.of(1),
                players.stream().map(CUP.entrants()::get).toList());
    }

    private void assertHistoriesAgree(Store store) {
        for (int player = 0; player < PLAYERS; player++) {
            List<List<Object>> expected = new ArrayList<>();
            for (Result result : stored) {
                for (Result.Seat seat : result.seats()) {
                    if (seat.player() == player) {
                        expected.add(List.of(
                                result.match(),
                                seat.forfeit() != null,
                                result.seats().get(0).score(),
                                result.seats().get(1).player()));
                    }
                }
            }
            PlayerHistory history =
                    store.appearances().history(store.tournaments().get(1), player);
            List<List<Object>> found = new ArrayList<>();
            history.forEach(
                    line -> found.add(List.of(line.sequence(), line.isForfeit(), line.score(0), line.player(1))));
            assertThat(found).isEqualTo(expected).hasSize(history.size());
        }
    }
}
