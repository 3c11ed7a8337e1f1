package agon.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.json.Json;
import agon.spec.BadInput;
import java.util.Map;
import java.util.TreeMap;

/** An answer to a request. It is immutable, so one may be kept and sent many times. */
@SuppressWarnings("ArrayRecordComponent") // Responses are never compared, and copying their bytes would be waste.
public record Response(int status, Map<String, String> headers, byte[] body) {
    public static final String JSON = "application/json";

    /** A browser runs nothing in a response, and keeps none, until its handler says otherwise. */
    private static final Map<String, String> SAFE = Map.of(
            "Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'",
            "X-Content-Type-Options", "nosniff",
            "Cache-Control", "no-store");

    public static Response of(String contentType, byte[] body) {
        return new Response(200, SAFE, body).header("Content-Type", contentType);
    }

    public static Response of(String contentType, String text) {
        return of(contentType, text.getBytes(UTF_8));
    }

    public static Response json(Object value) {
        return of(JSON, Json.write(value) + "\n");
    }

    public static Response error(int status, String message) {
        return json(Map.of("error", message)).status(status);
    }

    /** For a path that names nothing. */
    public static Response nothingAt(Request request) {
        return error(404, "there is nothing at " + BadInput.quote(request.path()));
    }

    public Response status(int other) {
        return new Response(other, headers, body);
    }

    /** With this header added or replaced. */
    public Response header(String name, String value) {
        Map<String, String> changed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        changed.putAll(headers);
        changed.put(name, value);
        return new Response(status, changed, body);
    }
}
