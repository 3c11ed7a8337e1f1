package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import agon.access.Accounts;
import agon.agent.Catalog;
import agon.definition.Draft;
import agon.definition.TournamentFile;
import agon.json.Json;
import agon.local.LocalArena;
import agon.spec.Origin;
import agon.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A real server on free ports of loopback, with a database of its own, for the tests that extend this. */
@ExtendWith(NoBlockingOnEventLoops.class)
abstract class Stage {
    static final Catalog CATALOG = Catalog.bundled();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path folder;

    Store store;
    Accounts accounts;
    Server server;

    private final List<Wire> wires = new ArrayList<>();
    private LocalArena arena;

    @BeforeEach
    void openStore() {
        store = Store.open(folder.resolve("test.db"));
        accounts = new Accounts(store);
        arena = new LocalArena(CATALOG, 2);
    }

    @AfterEach
    void closeEverything() throws IOException {
        for (Wire wire : wires) {
            wire.close();
        }
        if (server != null) {
            server.close();
            assertThat(server.stopped()).isCompleted();
        }
        arena.close();
        store.close();
    }

    /** Takes each file's YAML. */
    void serve(String... files) {
        serve(ServerSettings.local(), files);
    }

    void serve(ServerSettings settings, String... files) {
        Draft[] drafts = Arrays.stream(files)
                .map(yaml -> TournamentFile.parse(yaml, "test.yaml", new Origin(folder)))
                .toArray(Draft[]::new);
        server = Server.start(settings, store, CATALOG, arena, arena, drafts);
    }

    String register(String name) {
        return accounts.add(List.of(name), false).get(0).token();
    }

    Wire tcp() throws IOException {
        return keep(new Wire(
                new Socket(InetAddress.getLoopbackAddress(), server.services().botPort())));
    }

    Wire webSocket(String query, String... headers) {
        return keep(new Wire(HTTP, URI.create(server.webSocketUrl() + query), headers));
    }

    Wire guest(String name) throws Exception {
        return tcp().hello("'name':'" + name + "'");
    }

    Wire bot(String token) throws Exception {
        return tcp().hello("'token':'" + token + "'");
    }

    Wire keep(Wire wire) {
        wires.add(wire);
        return wire;
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(server.url() + path));
    }

    static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    JsonNode get(String path) throws Exception {
        HttpResponse<String> response = send(request(path));
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Json.MAPPER.readTree(response.body());
    }

    JsonNode finished(long tournament) throws Exception {
        return eventually(
                () -> get("/api/tournaments/" + tournament),
                report -> report.path("status").asText().equals("finished"));
    }

    static JsonNode standing(JsonNode report, String name) {
        return report.path("standings")
                .valueStream()
                .filter(line -> line.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not in " + report));
    }

    /** For what nothing announces. The test's own time-out ends the wait. */
    static <T> T eventually(Callable<T> look, Predicate<T> isReady) throws Exception {
        T seen = look.call();
        while (!isReady.test(seen)) {
            TimeUnit.MILLISECONDS.sleep(20);
            seen = look.call();
        }
        return seen;
    }

    /** Changes the database behind the server's back. */
    void execute(String statement) throws SQLException {
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("test.db"));
                Statement prepared = other.createStatement()) {
            prepared.execute(statement);
        }
    }
}
