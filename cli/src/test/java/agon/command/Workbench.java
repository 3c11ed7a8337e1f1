package agon.command;

import agon.cli.Agon;
import agon.store.Store;
import agon.store.Tournament;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder with a database in it, for tests that run Agon there as a process of its own. */
abstract class Workbench {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path folder;

    /** The latest to be started. */
    Process process;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void killAll() throws InterruptedException {
        for (Process each : started) {
            each.destroyForcibly().waitFor();
        }
    }

    Path db() {
        return folder.resolve("agon.db");
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** In this JVM. */
    Agon.Result agon(Object... args) {
        return Agon.run(Stream.concat(Stream.of(args), Stream.of("--db", db())).toArray());
    }

    void start(ProcessBuilder command) throws IOException {
        process = command.directory(folder.toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
        started.add(process);
    }

    /** What the latest process wrote to stderr. */
    String err() throws IOException {
        return Files.readString(folder.resolve("err"));
    }

    static ProcessBuilder server(Object... args) {
        return Agon.process(
                Stream.concat(Stream.of("serve", "--port=0", "--bot-port=0", "--format=json"), Stream.of(args))
                        .toArray());
    }

    /** Returns what the server says once it is ready. */
    JsonNode serve(Object... args) throws IOException {
        return serve(server(args));
    }

    JsonNode serve(ProcessBuilder command) throws IOException {
        start(command);
        return Agon.parse(process.inputReader()
                .lines()
                .filter(line -> line.startsWith("{"))
                .findFirst()
                .orElse(err()));
    }

    static HttpResponse<String> get(JsonNode server, String path) throws IOException, InterruptedException {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create(server.get("url").asText() + path))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    void awaitMatches(long tournament, int count) throws IOException, InterruptedException {
        try (Store store = Store.open(db())) {
            while (store.tournaments().find(tournament).map(Tournament::played).orElse(0L) < count) {
                if (process.waitFor(10, TimeUnit.MILLISECONDS)) {
                    throw new AssertionError("Agon ended: " + err());
                }
            }
        }
    }

    /** Changes the database behind Agon's back. */
    void execute(String statements) throws SQLException {
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + db());
                Statement script = other.createStatement()) {
            script.executeUpdate(statements);
        }
    }
}
