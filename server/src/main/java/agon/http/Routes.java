package agon.http;

import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Which handler answers which path. In a pattern, {@code {name}} matches one segment and a final {@code *} all the
 * rest. Handlers never run on an event loop, so they may read the store. They are all added before the server listens.
 */
public final class Routes {
    private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
    private static final String REST = "*";

    private record Route<H>(List<String> pattern, H handler) {
        long fixedSegments() {
            return pattern.stream()
                    .filter(part -> !part.equals(REST) && !part.startsWith("{"))
                    .count();
        }

        Optional<Match<H>> match(Request request) {
            List<String> segments = request.segments();
            Map<String, String> params = new HashMap<>();
            boolean takesRest = pattern.get(pattern.size() - 1).equals(REST);
            if (takesRest ? segments.size() < pattern.size() : segments.size() != pattern.size()) {
                return Optional.empty();
            }
            for (int i = 0; i < pattern.size(); i++) {
                String part = pattern.get(i);
                if (part.equals(REST)) {
                    params.put(REST, String.join("/", segments.subList(i, segments.size())));
                } else if (part.startsWith("{")) {
                    params.put(part.substring(1, part.length() - 1), segments.get(i));
                } else if (!part.equals(segments.get(i))) {
                    return Optional.empty();
                }
            }
            return Optional.of(new Match<>(handler, request.with(params)));
        }
    }

    /** The route that takes larger bodies than the others, up to {@code mostBytes}. */
    public record Upload(String path, int mostBytes, Function<Request, Object> sender) {}

    private record Match<H>(H handler, Request request) {}

    private final List<Route<Function<Request, Response>>> gets = new ArrayList<>();
    private final List<Route<Function<Request, Response>>> posts = new ArrayList<>();
    private final List<Route<BiConsumer<Request, Feed>>> feeds = new ArrayList<>();

    private @Nullable Upload upload;

    public void get(String pattern, Function<Request, Response> handler) {
        add(gets, pattern, handler);
    }

    public void post(String pattern, Function<Request, Response> handler) {
        add(posts, pattern, handler);
    }

    /**
     * Lets posts to a path have a large body. Before it is read, {@code Upload.sender} gets the request without it, and either says
     * who is sending or throws a {@link Refusal}.
     */
    public void allow(Upload large) {
        upload = large;
    }

    public Optional<Upload> upload() {
        return Optional.ofNullable(upload);
    }

    /** The handler gets an open WebSocket, which is closed if it throws. */
    public void feed(String pattern, BiConsumer<Request, Feed> handler) {
        add(feeds, pattern, handler);
    }

    /** Runs the request's handler, and turns whatever that throws into a response. */
    public Response answer(Request request) {
        try {
            return find(request)
                    .map(match -> match.handler().apply(match.request()))
                    .orElseGet(() -> unrouted(request));
        } catch (RuntimeException failure) {
            return explain(request, failure);
        }
    }

    /** The handler for a WebSocket on the request's path, if there is one. */
    public Optional<Consumer<Feed>> opener(Request request) {
        return find(feeds, request).map(match -> feed -> {
            try {
                match.handler().accept(match.request(), feed);
            } catch (RuntimeException failure) {
                feed.send(explain(request, failure).body());
                feed.close();
            }
        });
    }

    /** A key that is equal for requests that the same handler takes. There are only as many keys as handlers. */
    public Object routeOf(Request request) {
        return find(feeds, request)
                .<Object>map(Match::handler)
                .or(() -> find(request).map(Match::handler))
                .orElse(this);
    }

    private Optional<Match<Function<Request, Response>>> find(Request request) {
        return switch (request.method()) {
            case "GET", "HEAD" -> find(gets, request);
            case "POST" -> find(posts, request);
            default -> Optional.empty();
        };
    }

    private Response unrouted(Request request) {
        return find(gets, request).isEmpty()
                ? Response.nothingAt(request)
                : Response.error(405, "this path is read-only").header("Allow", "GET, HEAD");
    }

    private static Response explain(Request request, RuntimeException failure) {
        if (failure instanceof Refusal refusal) {
            return refusal.response();
        } else if (failure instanceof BadInput) {
            return Response.error(400, String.valueOf(failure.getMessage()));
        }
        // Its message could name a file, so only the log gets it.
        LOG.error("{} {} failed", request.method(), BadInput.quote(request.path()), failure);
        return Response.error(500, "the server failed, and its log says why");
    }

    private static <H> void add(List<Route<H>> routes, String pattern, H handler) {
        routes.add(new Route<>(List.of(pattern.substring(1).split("/", -1)), handler));
        routes.sort(Comparator.<Route<H>>comparingLong(route -> -route.fixedSegments())
                .thenComparing(route -> route.pattern().contains(REST)));
    }

    private static <H> Optional<Match<H>> find(List<Route<H>> routes, Request request) {
        return routes.stream().flatMap(route -> route.match(request).stream()).findFirst();
    }
}
