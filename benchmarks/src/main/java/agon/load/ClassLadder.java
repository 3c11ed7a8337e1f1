package agon.load;

import agon.access.Accounts;
import agon.api.ApiClient;
import agon.store.Store;
import agon.submission.Bundle;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/**
 * A class uploads the starters of {@code agon init} to one server, all at once. When all are rated and the ladder is busy with
 * them, some upload again, and each waits for its first rated result. The arguments are the size of the class and how many upload again.
 */
public final class ClassLadder {
    private static final String LADDER = """
            game: isolation
            schedule: ladder
            submissions: open
            move-time: 200ms
            agents: {random: random, shallow: 'id:nodes=1000', deep: 'id:nodes=100000'}
            """;

    /** Of every five students, two write Python, whose starter uses all of its time. */
    private static final List<String> LANGUAGES = List.of("python", "java", "python", "cpp", "javascript");

    private static final Duration LONGEST_RUN = Duration.ofMinutes(30);
    private static final int POLL_MILLIS = 250;

    private final long began = System.nanoTime();
    private final ServerProcess server;
    private final ApiClient api;
    private final Path folder;
    private double peakMegabytes;

    private ClassLadder(ServerProcess server, Path folder) {
        this.server = server;
        this.folder = folder;
        api = new ApiClient(server.url(), null);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon-class");
        try (ServerProcess server = new ServerProcess(LADDER)) {
            for (String language : Set.copyOf(LANGUAGES)) {
                Launcher.seconds(
                        Launcher.agon("init", folder.resolve(language), "--language", language, "--game", "isolation"));
            }
            new ClassLadder(server, folder)
                    .run(
                            args.length > 0 ? Integer.parseInt(args[0]) : 200,
                            args.length > 1 ? Integer.parseInt(args[1]) : 10);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private void run(int size, int again) throws IOException, InterruptedException {
        List<Accounts.Issued> students;
        try (Store store = Store.open(server.database())) {
            students = new Accounts(store)
                    .add(
                            IntStream.range(0, size)
                                    .mapToObj(number -> "student" + number)
                                    .toList(),
                            false);
        }
        long start = System.nanoTime();
        for (int number = 0; number < size; number++) {
            upload(students.get(number), number);
        }
        System.out.printf("%d uploads were accepted in %.1f s%n", size, secondsSince(start));
        awaitRated(1, size);
        System.out.printf("All were built, tested and rated after %.0f s%n", secondsSince(start));
        double[] waits = new double[again];
        for (int number = 0; number < again; number++) {
            start = System.nanoTime();
            upload(students.get(number), number);
            awaitRated(2, number + 1);
            waits[number] = secondsSince(start);
        }
        Arrays.sort(waits);
        System.out.printf(
                "From an upload to its first rated result: median %.1f s, worst %.1f s of %d%n",
                waits[again / 2], waits[again - 1], again);
        JsonNode report = api.report(1);
        System.out.printf(
                "%d matches with %d forfeits. Peak memory of the server and its programs: %.0f MB%n",
                report.path("matches").asLong(),
                report.path("standings")
                        .valueStream()
                        .mapToInt(line -> line.path("forfeits").asInt())
                        .sum(),
                peakMegabytes);
    }

    /** Each upload has a file of its own, so that no build is saved by the cache. */
    private void upload(Accounts.Issued student, int number) throws IOException, InterruptedException {
        Path starter = folder.resolve(LANGUAGES.get(number % LANGUAGES.size()));
        Files.writeString(starter.resolve("notes.txt"), Instant.now().toString());
        api.submit(student.token(), Bundle.read(starter).zip(), null);
    }

    private void awaitRated(int version, int students) throws IOException, InterruptedException {
        while (true) {
            peakMegabytes = Math.max(peakMegabytes, server.treeMegabytes());
            JsonNode standings = api.report(1).path("standings");
            if (standings
                            .valueStream()
                            .filter(line -> line.path("version").asInt() == version
                                    && line.path("played").asInt() > 0)
                            .count()
                    >= students) {
                return;
            } else if (standings.findValue("departure") != null || secondsSince(began) > LONGEST_RUN.toSeconds()) {
                throw new IOException(
                        "a starter is broken, or time ran out. This needs Python, a JDK, g++ and Node.js");
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
