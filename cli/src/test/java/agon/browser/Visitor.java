package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Asks for the pages' data as if through a proxy, so that the server trusts nothing but the token.
 *
 * @param token empty for none
 */
record Visitor(Site site, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Registers a name. The options are those of {@code bots add}. */
    static Visitor registered(Site site, String name, String... options) {
        Object[] command = Stream.concat(Stream.of("bots", "add", name, "--format", "json"), Stream.of(options))
                .toArray();
        return new Visitor(site, site.agon(command).json().at("/0/token").asText());
    }

    HttpResponse<String> get(String path) {
        return send(request(path));
    }

    /** The body may have single quotes for double ones. */
    HttpResponse<String> post(String path, String body) {
        return send(request(path).POST(BodyPublishers.ofString(body.replace('\'', '"'))));
    }

    /** The answer, once the question has had its turn in the queue. */
    JsonNode answer(String path) {
        return answer(() -> get(path));
    }

    JsonNode answer(String path, String body) {
        return answer(() -> post(path, body));
    }

    JsonNode await(String path, Predicate<JsonNode> isWanted) {
        return Agon.parse(until(
                        () -> get(path),
                        response -> response.statusCode() == 200 && isWanted.test(Agon.parse(response.body())))
                .body());
    }

    private static JsonNode answer(Supplier<HttpResponse<String>> question) {
        HttpResponse<String> response = until(question, latest -> latest.statusCode() != 202);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Agon.parse(response.body());
    }

    private static HttpResponse<String> until(
            Supplier<HttpResponse<String>> question, Predicate<HttpResponse<String>> isWanted) {
        long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
        HttpResponse<String> response = question.get();
        while (!isWanted.test(response)) {
            assertThat(System.nanoTime()).as(response.body()).isLessThan(deadline);
            LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
            response = question.get();
        }
        return response;
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(site.url("/data" + path)))
                .headers("Via", "proxy", "Authorization", "Bearer " + token);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return HTTP.send(request.build(), BodyHandlers.ofString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }
}
