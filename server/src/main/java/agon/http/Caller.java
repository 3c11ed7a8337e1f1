package agon.http;

import agon.store.Account;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How far the sender of a request is trusted.
 *
 * @param isLocal whether it is on the server's own machine, as far as the server can be sure
 * @param isProxied whether it may have come through a reverse proxy
 * @param account the one whose token it gave, if any; asking reads the store
 */
public record Caller(boolean isLocal, boolean isProxied, boolean admitsGuests, Supplier<Optional<Account>> account) {}
