package agon.load;

import agon.agent.Catalog;
import agon.local.LocalArena;
import agon.server.Server;
import agon.server.ServerSettings;
import agon.store.Store;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times each page's data, with a million matches of 200 agents and a 2048 match of 30,000 slides in the store. An
 * argument names a database whose tournament 1 is that large, to be used instead of playing one. The match is added.
 */
public final class PageData {
    private static final int AGENTS = 200;
    private static final int ROUNDS = 26;
    private static final int SLIDES = 30_000;
    private static final int REQUESTS = 21;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private PageData() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon");
        Path database = args.length > 0 ? Path.of(args[0]) : play(folder);
        Catalog catalog = Catalog.bundled();
        try (Store store = Store.open(database);
                LocalArena arena = new LocalArena(catalog, 1)) {
            long longest = LongMatch.store(store, catalog, SLIDES);
            try (Server server = Server.start(ServerSettings.local(), store, catalog, arena, arena)) {
                long began = System.nanoTime();
                fetch(server.url() + "/data/bots?name=bot0");
                System.out.printf(
                        "%,d matches, read %.1f s after the server started%n",
                        store.tournaments().get(1).played(), (System.nanoTime() - began) / 1e9);
                System.out.printf("%-58s %8s %8s %8s %8s %8s%n", "ms", "first", "median", "worst", "CPU", "kB");
                for (String path : List.of(
                        "home",
                        "tournaments/1",
                        "tournaments/1/matches",
                        "tournaments/1/matches?player=bot0&opponent=bot99",
                        "bots?name=bot150",
                        "matches/1000000",
                        "matches/" + longest + "?from=28000")) {
                    time(server.url() + "/data/", path);
                }
            }
        }
        PathUtils.deleteDirectory(folder);
    }

    private static Path play(Path folder) throws IOException, InterruptedException {
        String agents = IntStream.range(0, AGENTS)
                .mapToObj(i -> "bot" + i + ": random")
                .collect(Collectors.joining(", ", "{", "}"));
        Path file = Files.writeString(folder.resolve("many.yaml"), "agents: " + agents);
        Path database = folder.resolve("agon.db");
        Launcher.seconds(Launcher.agon("run", file, "--game", "tictactoe", "--rounds", ROUNDS, "--db", database));
        return database;
    }

    private static void time(String base, String path) throws IOException, InterruptedException {
        double[] times = new double[REQUESTS];
        long cpu = ThreadTimes.nanos("agon-http");
        int bytes = 0;
        for (int i = 0; i < REQUESTS; i++) {
            long began = System.nanoTime();
            bytes = fetch(base + path);
            times[i] = (System.nanoTime() - began) / 1e6;
        }
        double cpuEach = (ThreadTimes.nanos("agon-http") - cpu) / 1e6 / REQUESTS;
        double first = times[0];
        Arrays.sort(times);
        System.out.printf(
                "%-58s %8.1f %8.1f %8.1f %8.1f %8.1f%n",
                path, first, times[REQUESTS / 2], times[REQUESTS - 1], cpuEach, bytes / 1e3);
    }

    /** Compressed, as a browser asks for it. Returns the number of bytes. */
    private static int fetch(String url) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .header("Accept-Encoding", "gzip")
                .build();
        HttpResponse<byte[]> response = HTTP.send(request, BodyHandlers.ofByteArray());
        if (response.statusCode() != 200) {
            throw new IOException(url + " gave " + response.statusCode());
        }
        return response.body().length;
    }
}
