package agon.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants a secret in everything that is private, and looks for it in everything that is public. */
class PrivacyTest {
    private static final String SEED = "918273645546";
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final Map<String, String> shown = new LinkedHashMap<>();

    @Test
    void noPathCommandLineStderrSeedOrBotsTextIsPublic(@TempDir Path root) throws Exception {
        Tools.require("python3");
        Path folder = Files.createDirectory(root.resolve("SECRET (a,SECRET) course"));
        Path own = Files.createDirectory(folder.resolve("SECRET things"));
        Files.copy(Agon.ROOT.resolve("cli/src/test/resources/agon/browser/leaky.py"), own.resolve("leaky.py"));
        Path weights =
                Files.copy(Agon.ROOT.resolve("cli/src/test/resources/stored/format-1.ntuple"), own.resolve("net.bin"));
        Files.writeString(own.resolve("tree.json"), "[[3, 12], [2, 4]]");
        String bot = "exec:python3 -Xkey=SECRET.abc -Xhttp://SECRET.org 'SECRET things/leaky.py' ";
        String header = "seed: " + SEED + "\nrounds: 1\nmove-time: 60s\n";
        List<String> files = List.of(
                "game: tictactoe\nagents: [\"%1$s crash own.log\", \"%1$s cheat own.log\", \"%1$s play heard.log\"]",
                "game: tree:file=SECRET things/tree.json\nagents: [random, \"%1$s play heard.log\"]",
                "game: 2048\nagents: [random, 'expectimax:depth=1,eval=ntuple,weights=SECRET things/net.bin']");

        try (Site site = new Site(root)) {
            for (String text : files) {
                Path file = Files.writeString(folder.resolve("SECRET.yaml"), header + text.formatted(bot));
                shown.put(
                        "run " + text,
                        site.agon("run", file, "--format", "html").ok());
            }
            String template = "expectimax:depth=1,eval=ntuple + {1:0..2}*empty,weights=" + weights;
            shown.put(
                    "tune",
                    site.agon(
                                    "tune",
                                    "-a",
                                    template,
                                    "--game",
                                    "2048",
                                    "--seed",
                                    SEED,
                                    "--budget",
                                    40,
                                    "--format",
                                    "html")
                            .ok());
            for (int id = 1; id <= files.size() + 1; id++) {
                assertThat(site.agon("report", id, "--format", "json").ok()).contains("SECRET", SEED);
                shown.put(
                        "report " + id,
                        site.agon("report", id, "--format", "html").ok());
                sweep(site, id);
            }
            site.agon("site", root.resolve("public")).ok();
            shown.put("agon site", StaticSiteTest.everything(root.resolve("public")));
            shown.put("what a bot was sent", Files.readString(folder.resolve("heard.log")));
            assertThat(site.agon("export", 1).ok()).contains("SECRET it's mine", "SECRET-source-line");
        }

        assertThat(shown.get("what a bot was sent")).contains("tree:file=...", "played '...', which was not");
        assertThat(shown.get("/api/tournaments/3")).contains("weights=net.bin");
        shown.forEach((where, text) ->
                assertThat(text).as(where).doesNotContain("SECRET", SEED, root.toString(), "python3", "Traceback"));
    }

    private void sweep(Site site, int id) throws IOException, InterruptedException {
        String tournament = "/tournaments/" + id;
        for (String format : List.of("csv", "markdown", "html", "table")) {
            get(site, "/api" + tournament + "?format=" + format);
        }
        get(site, "/api/tournaments");
        List<String> topics = new ArrayList<>(List.of("/home", "/playing", tournament, tournament + "/matches"));
        for (JsonNode line : Agon.parse(get(site, "/api" + tournament)).get("standings")) {
            get(
                    site,
                    "/data/bots?tournament=" + id + "&name="
                            + URLEncoder.encode(line.get("name").asText(), UTF_8));
        }
        for (JsonNode match : Agon.parse(get(site, "/api" + tournament + "/matches?details&limit=6"))) {
            get(site, "/api/matches/" + match.get("match"));
            topics.add("/matches/" + match.get("match"));
        }
        Map<String, CompletableFuture<String>> feeds = new LinkedHashMap<>();
        for (String topic : topics) {
            get(site, "/data" + topic);
            feeds.put("/live" + topic, firstMessage(site.url("/live" + topic)));
        }
        feeds.forEach((path, message) -> shown.put(path, message.join()));
    }

    private String get(Site site, String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(site.url(path))).build();
        HttpResponse<String> response = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(path + response.body()).isEqualTo(200);
        shown.put(path, response.body());
        return response.body();
    }

    private static CompletableFuture<String> firstMessage(String url) {
        CompletableFuture<String> message = new CompletableFuture<>();
        WebSocket.Listener listener = new WebSocket.Listener() {
            private final StringBuilder text = new StringBuilder();

            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean isLast) {
                text.append(part);
                if (isLast && !text.isEmpty()) {
                    message.complete(text.toString());
                    socket.abort();
                }
                socket.request(1);
                return null;
            }
        };
        return HTTP.newWebSocketBuilder()
                .buildAsync(URI.create(url.replace("http:", "ws:")), listener)
                .thenCompose(open -> message);
    }
}
