package agon.load;

import agon.agent.Catalog;
import agon.clock.TimeControl;
import agon.definition.Definition;
import agon.game.Game;
import agon.json.Json;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;

/**
 * Times a server's first answers after {@code kill -9}, with a long ladder in its database. The arguments are the numbers of
 * matches and of bots, which are 3,000,000 and 200 unless they are given.
 */
public final class LadderRestart {
    private static final String LADDER = "{game: tictactoe, schedule: ladder, agents: [random, greedy]}";

    /** Nearly as many matches as a snapshot may lag behind by. */
    private static final int UNSAVED = 9000;

    private static final int RESTARTS = 3;
    private static final int MATCHES_A_COMMIT = 20_000;

    private LadderRestart() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int matches = args.length > 0 ? Integer.parseInt(args[0]) : 3_000_000;
        int bots = args.length > 1 ? Integer.parseInt(args[1]) : 200;
        try (ServerProcess server = new ServerProcess(LADDER)) {
            server.stop();
            try (Store store = Store.open(server.database())) {
                store.tournaments()
                        .enter(
                                1,
                                IntStream.range(0, bots)
                                        .mapToObj(LadderRestart::bot)
                                        .toList());
                addMatches(store, matches - UNSAVED);
                time(server, "With no snapshot, as after an upgrade");
                while (store.snapshots().bytes(1) == 0) {
                    Thread.sleep(100);
                }
                server.kill();
                addMatches(store, UNSAVED);
            }
            for (int restart = 0; restart < RESTARTS; restart++) {
                time(server, "After kill -9");
                server.kill();
            }
        }
    }

    /** The first time is from the launch, and the others are from the moment that the server listens. */
    private static void time(ServerProcess server, String title) throws IOException {
        long launched = System.nanoTime();
        server.start();
        long listening = System.nanoTime();
        int leaders = fetch(server, "home").at("/ladders/0/leaders").size();
        double home = secondsSince(listening);
        try (Swarm swarm = new Swarm(Framing.LINES, 0, 0)) {
            swarm.connect(server.address(Framing.LINES), 1, 1);
            swarm.seek(bot -> "\"game\":\"tictactoe\",\"matches\":1");
            swarm.play(Duration.ofMinutes(1), () -> swarm.ends > 0);
        }
        double match = secondsSince(listening);
        long matches = fetch(server, "tournaments/1").get("matches").asLong();
        System.out.printf(
                "%s: listening after %.2f s; then the home page with %d leaders at %.2f s, the end of a bot's first"
                        + " match at %.2f s, and the ladder's page with %,d matches at %.2f s; %.1f s of CPU in all%n",
                title,
                (listening - launched) / 1e9,
                leaders,
                home,
                match,
                matches,
                secondsSince(listening),
                server.cpuSeconds());
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    private static JsonNode fetch(ServerProcess server, String path) throws IOException {
        try (InputStream in = URI.create(server.url() + "/data/" + path).toURL().openStream()) {
            return Json.MAPPER.readTree(in);
        }
    }

    private static Entrant bot(int number) {
        return new Entrant("old" + number, new Spec("remote", "old" + number), Origin.NETWORK, TimeControl.NONE);
    }

    /** The matches have no moves, which no leaderboard reads. An entrant with a higher number tends to win. */
    private static void addMatches(Store store, int count) {
        Definition ladder = store.tournaments().get(1).definition();
        int agents = ladder.ownAgents().size();
        Game game = Catalog.bundled().game(ladder.game());
        int entrants = ladder.entrants().size();
        SplittableRandom random = new SplittableRandom(count);
        long first = store.matches().reserve(count);
        for (int i = 0; i < count; i++) {
            int bot = random.nextInt(agents, entrants);
            int other = (bot + random.nextInt(1, entrants)) % entrants;
            List<Integer> players = random.nextBoolean() ? List.of(bot, other) : List.of(other, bot);
            double score = random.nextInt(bot + other) < players.get(0) ? 1 : 0;
            List<Entrant> seats = players.stream().map(ladder.entrants()::get).toList();
            Setup setup = new Setup(first + i, game, null, List.of(), i, OptionalLong.empty(), seats);
            MatchRecord record = new MatchRecord(List.of(), List.of(score, 1 - score), List.of(), 0, 0);
            CompletionStage<Void> stored =
                    store.writer().save(1, setup, record, Result.of(setup, record, i + 1, i, players));
            if ((count - 1 - i) % MATCHES_A_COMMIT == 0) {
                stored.toCompletableFuture().join();
            }
        }
    }
}
