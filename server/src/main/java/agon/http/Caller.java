package agon.http;

import java.util.function.BooleanSupplier;

/**
 * How far the sender of a request is trusted.
 *
 * @param isLocal whether it is on the server's own machine, as far as the server can be sure
 * @param isProxied whether it may have come through a reverse proxy
 * @param isAdmin whether it gave an organiser's token; asking reads the store
 */
public record Caller(boolean isLocal, boolean isProxied, boolean admitsGuests, BooleanSupplier isAdmin) {}
