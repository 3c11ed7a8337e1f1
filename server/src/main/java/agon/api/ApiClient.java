package agon.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.client.Trust;
import agon.json.Json;
import agon.spec.BadInput;
import agon.text.Plain;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The client of the {@link Api} and the {@link SubmissionsApi} that {@code run --server} and {@code submit} use. A refusal is {@link BadInput}, and no answer is an {@link IOException}. */
public final class ApiClient {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static final String TOURNAMENTS = "/api/tournaments";

    private final String base;
    private final HttpClient http;

    /** Trusts the certificates of a PEM file, if one is given, in place of the usual authorities. */
    public ApiClient(String url, @Nullable Path certificates) {
        base = (url.contains("://") ? url.strip() : "http://" + url.strip()).replaceFirst("/+$", "");
        try {
            HttpRequest.newBuilder(URI.create(base));
        } catch (IllegalArgumentException unfit) {
            throw new BadInput(BadInput.quote(url) + " should be a URL such as http://localhost:8080", unfit);
        }
        http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .sslContext(Trust.in(certificates))
                .build();
    }

    /**
     * Starts a tournament, and returns its ID.
     *
     * @param file a tournament file's text, or nothing
     * @param options the query, as {@link Api} takes it
     */
    public long start(String token, String file, List<Map.Entry<String, String>> options)
            throws IOException, InterruptedException {
        String query = options.stream()
                .map(option -> option.getKey() + "=" + URLEncoder.encode(option.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
        HttpRequest.Builder request =
                request(TOURNAMENTS + "?" + query, token).POST(HttpRequest.BodyPublishers.ofString(file));
        return json(send(request)).path("id").asLong();
    }

    public JsonNode report(long id) throws IOException, InterruptedException {
        return json(report(id, "format=json"));
    }

    /** The {@code query} chooses a format or a chart. */
    public String report(long id, String query) throws IOException, InterruptedException {
        return send(request(TOURNAMENTS + "/" + id + "?" + query));
    }

    /** Uploads a zip as a new version, and returns that. The game may be left out where the server has only one to choose. */
    public JsonNode submit(String token, byte[] zip, @Nullable String game) throws IOException, InterruptedException {
        String query = game == null ? "" : "?game=" + URLEncoder.encode(game, UTF_8);
        return json(send(request(SubmissionsApi.PATH + query, token)
                .header("Content-Type", "application/zip")
                .POST(HttpRequest.BodyPublishers.ofByteArray(zip))));
    }

    public JsonNode version(String token, long id) throws IOException, InterruptedException {
        return json(send(request(SubmissionsApi.PATH + "/" + id, token)));
    }

    public JsonNode match(long id) throws IOException, InterruptedException {
        return json(send(request("/api/matches/" + id)));
    }

    /** The address of one of the server's pages. */
    public String url(String path) {
        return base + path;
    }

    private HttpRequest.Builder request(String path, String token) {
        return request(path).header("Authorization", "Bearer " + URLEncoder.encode(token.strip(), UTF_8));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url(path))).timeout(PATIENCE);
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException silence) {
            String why = Objects.requireNonNullElse(silence.getMessage(), "is 'agon serve' running there?");
            throw new IOException("no answer from " + base + ": " + why, silence);
        }
        int kind = response.statusCode() / 100;
        if (kind == 2) {
            return response.body();
        }
        String why = json(response.body()).path("error").asText(base + " answers with status " + response.statusCode());
        String shown = why.lines().map(Plain::line).collect(Collectors.joining("\n"));
        if (kind == 5) {
            throw new IOException(shown);
        }
        throw new BadInput(shown);
    }

    private static JsonNode json(String text) {
        try {
            return Json.MAPPER.readTree(text);
        } catch (JsonProcessingException notAgons) {
            return MissingNode.getInstance();
        }
    }
}
