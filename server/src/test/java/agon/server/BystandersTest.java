package agon.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.definition.TournamentFile;
import agon.lobby.Bot;
import agon.spec.Origin;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What one tournament, bot or process does must not hold up the others. */
class BystandersTest extends Stage {
    private static final String FRIENDLY = "'game':'tictactoe','opponent':'random','matches':1";

    @Test
    void othersPlayWhileATournamentPreparesItsFixtures() throws Exception {
        serve();
        Wire ada = guest("ada");
        String sudokus = "{game: sudoku, rounds: 50000, agents: [csp, 'remote:absent']}";
        server.services().hosting().start(TournamentFile.parse(sudokus, "test", Origin.NETWORK));

        ada.sync().seek(FRIENDLY).play(1);
        guest("bob").seek(FRIENDLY).play(1);

        assertThat(get("/api/tournaments/1").get("matches").asInt()).isLessThan(50_000);
        assertThat(eventually(BystandersTest::threadsDrawingPuzzles, threads -> !threads.isEmpty()))
                .allMatch(name -> name.contains("run"));
    }

    @Test
    void aBotCanConnectAgainWhileAnotherProcessIsWriting() throws Exception {
        String token = register("ada");
        serve("{game: tictactoe, schedule: ladder, rounds: 1, move-time: 60s, agents: [random, greedy]}");
        eventually(() -> get("/api/ladders/1"), report -> report.get("matches").asInt() == 2);
        Wire ada = bot(token).seek(FRIENDLY);
        ada.await("turn");

        Wire newcomer;
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("test.db"));
                Statement statement = other.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");
            newcomer = guest("bob").seek("'game':'tictactoe','matches':1").sync();
            TimeUnit.MILLISECONDS.sleep(200);
            ada = bot(token);
            ada.answer(ada.await("turn"));
            statement.execute("ROLLBACK");
        }

        assertThat(ada.play(1).get(0).get("reason").asText()).isEqualTo("rules");
        newcomer.play(1);
    }

    @Test
    void aBotWithAllItsSeeksOpenCanStillBeEnteredOnALadder() throws Exception {
        register("away");
        serve();
        Wire ada = guest("ada");
        for (int seek = 0; seek < Bot.MOST_SEEKS; seek++) {
            ada.seek("'game':'isolation:size=" + (3 + seek % 8) + "x" + (3 + seek / 8) + "','opponent':'away'");
        }
        ada.sync();
        String ladder =
                "{game: tictactoe, schedule: ladder, rounds: 1, move-time: 60s, agents: [random, 'remote:ada']}";
        server.services().hosting().start(TournamentFile.parse(ladder, "test", Origin.NETWORK));

        assertThat(ada.play(1)).hasSize(1);
    }

    @Test
    void aMistakeOnTheLobbysThreadStopsNothingElse() throws Exception {
        serve();
        server.services().lobby().add(now -> {
            throw new IllegalStateException("a mistake");
        });
        server.services().lobby().execute(() -> {
            throw new IllegalStateException("another mistake");
        });

        guest("ada").seek("'game':'tictactoe','matches':2").play(2);
        assertThat(server.stopped()).isNotDone();
    }

    @Test
    void aProgramTakesACoreOnlyWhileItThinksSoAWholeClassPlaysItAtOnce() throws Exception {
        assumeTrue(new ProcessBuilder("sh", "-c", "command -v python3").start().waitFor() == 0);
        Files.copy(Path.of("../examples/bots/bot.py"), folder.resolve("bot.py"));
        List<String> names = List.of("a", "b", "c", "d", "e");
        String bots = names.stream().map(name -> ", 'remote:" + name + "'").collect(Collectors.joining());
        serve("{schedule: gauntlet, rounds: 1, move-time: 60s, agents: ['exec:python3 bot.py'" + bots + "]}");

        Map<Wire, JsonNode> turns = new HashMap<>();
        for (String name : names) {
            Wire bot = guest(name);
            turns.put(bot, bot.await("turn"));
        }
        for (Map.Entry<Wire, JsonNode> turn : turns.entrySet()) {
            turn.getKey().answer(turn.getValue()).play(2);
        }
        assertThat(finished(1).get("forfeits")).isEmpty();
    }

    private static List<String> threadsDrawingPuzzles() {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> Arrays.stream(thread.getValue())
                        .anyMatch(frame -> frame.getMethodName().equals("drawPosition")))
                .map(thread -> thread.getKey().getName())
                .toList();
    }
}
