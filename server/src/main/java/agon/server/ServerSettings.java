package agon.server;

import agon.transport.Tls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a server listens, and whom it admits. For a port of 0, the system chooses one.
 *
 * @param guests whether bots may play with no token even from elsewhere
 * @param publicHosts the names by which it is reached from elsewhere, directly or through a proxy
 */
public record ServerSettings(
        String host,
        int port,
        int botPort,
        boolean guests,
        List<String> publicHosts,
        @Nullable Tls tls) {

    /** On loopback, on any free ports. */
    public static ServerSettings local() {
        return new ServerSettings("127.0.0.1", 0, 0, false, List.of(), null);
    }
}
