package agon.load;

import agon.agent.Catalog;
import agon.client.Bot;
import agon.client.Client;
import agon.definition.Draft;
import agon.definition.Key;
import agon.lobby.LiveMatch;
import agon.lobby.MatchCounters;
import agon.local.LocalArena;
import agon.match.Reason;
import agon.message.Message;
import agon.message.Message.Hello;
import agon.server.Server;
import agon.server.ServerSettings;
import agon.store.Owner;
import agon.store.Store;
import agon.thread.Daemons;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Has 40 bots that use half of their 100 ms a move play a tournament, first unwatched and then before 500 spectators.
 * Each spectator follows the leaderboard, the matches in play and one match. A tenth of them never read.
 */
public final class Spectators {
    private static final int BOTS = 40;
    private static final int SPECTATORS = 500;
    private static final Duration THINKING = Duration.ofMillis(50);
    private static final int SECONDS = 9;
    private static final int SECONDS_A_MATCH = 3;

    /** On one thread, or the spectators' own threads would crowd out the bots'. */
    private final HttpClient http = HttpClient.newBuilder()
            .executor(Executors.newSingleThreadExecutor(Daemons.named("watching")))
            .build();

    private final LongAdder messages = new LongAdder();

    private final Server server;

    private Spectators(Server server) {
        this.server = server;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon");
        Catalog catalog = Catalog.bundled();
        try (Store store = Store.open(folder.resolve("agon.db"));
                LocalArena arena = new LocalArena(catalog, 1);
                Server server = Server.start(ServerSettings.local(), store, catalog, arena, arena)) {
            new Spectators(server).run();
        }
        PathUtils.deleteDirectory(folder);
    }

    private void run() throws InterruptedException {
        // Long matches, so that those who follow one have moves to see all the while.
        Draft draft = new Draft()
                .set(Key.GAME, "isolation:size=11x11")
                .set(Key.ROUNDS, "100")
                .set(Key.MOVE_TIME, "100ms");
        IntStream.range(0, BOTS).forEach(bot -> draft.add("remote:bot" + bot));
        server.services().hosting().start(server.services().hosting().define(draft), Owner.SERVER);
        List<Thread> bots = IntStream.range(0, BOTS)
                .mapToObj(bot -> Daemons.start("bot", () -> play("bot" + bot)))
                .toList();
        Thread.sleep(2000);
        measure(0);
        List<WebSocket> sockets = new ArrayList<>(watch(SPECTATORS, spectator -> "tournaments/1"));
        sockets.addAll(watch(SPECTATORS, spectator -> "playing?tournament=1"));
        measure(SPECTATORS);
        sockets.forEach(WebSocket::abort);
        bots.forEach(Thread::interrupt);
    }

    private void measure(int spectators) throws InterruptedException {
        MatchCounters counters = server.services().lobby().liveMatches().counters();
        long moves = counters.moves();
        long pushing = ThreadTimes.nanos("agon-spectators");
        long writing = ThreadTimes.nanos("agon-web");
        messages.reset();
        long began = System.nanoTime();
        for (int second = 0; second < SECONDS; second += SECONDS_A_MATCH) {
            List<LiveMatch> live =
                    List.copyOf(server.services().lobby().liveMatches().all());
            List<WebSocket> sockets = watch(
                    spectators,
                    i -> "matches/" + live.get(i % live.size()).setup().id());
            TimeUnit.SECONDS.sleep(SECONDS_A_MATCH);
            sockets.forEach(WebSocket::abort);
        }
        double nanos = System.nanoTime() - began;
        System.out.printf(
                "%3d spectators: %d forfeits, %.0f moves a second, %,.0f messages a second;"
                        + " of a core, %.1f%% to make them and %.1f%% in the event loops%n",
                spectators,
                Arrays.stream(Reason.values())
                        .filter(reason -> reason != Reason.RULES)
                        .mapToLong(counters::forfeits)
                        .sum(),
                (counters.moves() - moves) * 1e9 / nanos,
                messages.sum() * 1e9 / nanos,
                100 * (ThreadTimes.nanos("agon-spectators") - pushing) / nanos,
                100 * (ThreadTimes.nanos("agon-web") - writing) / nanos);
    }

    private void play(String name) {
        Bot slow = Bot.moving(turn -> {
            LockSupport.parkNanos(THINKING.toNanos());
            return turn.legal().get(0);
        });
        try {
            Hello hello = new Hello(Message.PROTOCOL, name, null, 1);
            new Client(agon.client.Server.at(server.botUrl()), hello, null, unheard -> {}).play(slow);
        } catch (InterruptedException over) {
            Thread.currentThread().interrupt();
        }
    }

    private List<WebSocket> watch(int spectators, IntFunction<String> topic) {
        List<CompletableFuture<WebSocket>> opening = IntStream.range(0, spectators)
                .mapToObj(i -> open(topic.apply(i), i % 10 > 0))
                .toList();
        return opening.stream().map(CompletableFuture::join).toList();
    }

    private CompletableFuture<WebSocket> open(String topic, boolean reads) {
        WebSocket.Listener listener = new WebSocket.Listener() {
            @Override
            public void onOpen(WebSocket socket) {
                socket.request(reads ? Long.MAX_VALUE : 1);
            }

            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean isLast) {
                messages.add(isLast ? 1 : 0);
                return CompletableFuture.completedFuture(null);
            }
        };
        URI uri = URI.create(server.url().replace("http", "ws") + "/live/" + topic);
        return http.newWebSocketBuilder().buildAsync(uri, listener);
    }
}
