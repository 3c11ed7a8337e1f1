package agon.transport;

import agon.http.Request;
import agon.http.Routes;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Runs work that must not run on an event loop. Each route has threads of its own, of which one path may take only a
 * few. So a slow tournament holds up neither the other tournaments nor any other kind of request.
 */
final class HandlerThreads {
    static final int PER_PATH = 2;
    static final int PER_ROUTE = 6;

    private final Bulkhead paths = new Bulkhead(PER_PATH);
    private final Bulkhead kinds = new Bulkhead(PER_ROUTE);
    private final Routes routes;
    private final Executor threads;

    /** @param threads must start a thread whenever none is idle */
    HandlerThreads(Routes routes, Executor threads) {
        this.routes = routes;
        this.threads = threads;
    }

    <T> CompletableFuture<T> run(Request request, Supplier<T> handler) {
        return paths.run(
                request.method() + request.path(),
                () -> kinds.run(routes.routeOf(request), () -> CompletableFuture.supplyAsync(handler, threads)));
    }

    Executor forTlsHandshakes() {
        return task -> {
            var unused = kinds.run(this, () -> CompletableFuture.runAsync(task, threads));
        };
    }
}
