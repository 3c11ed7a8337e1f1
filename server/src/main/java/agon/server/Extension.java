package agon.server;

import agon.http.Routes;

/** Adds routes to a server. Register one with {@link java.util.ServiceLoader}, and each server makes its own. */
public interface Extension {
    /** Comes before the first request. */
    void install(Services services, Routes routes);

    /** Comes as the server stops, while the store is still open. */
    default void close() {}
}
