package agon.client;

import agon.spec.BadInput;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;

/** Where a bot connects: a URL that starts with {@code tcp://}, {@code tls://}, {@code ws://} or {@code wss://}. */
public final class Server {
    private static final int USUAL_BOT_PORT = 7070;
    private static final int LAST_PORT = 65_535;
    private static final Duration TO_CONNECT = Duration.ofSeconds(10);
    private static final List<String> SCHEMES = List.of("tcp", "tls", "ws", "wss");

    private final URI address;
    private final @Nullable SSLContext tls;
    private @Nullable HttpClient http;

    private Server(URI address, @Nullable SSLContext tls) {
        this.address = address;
        this.tls = tls;
    }

    public static Server at(String url) {
        return at(url, null);
    }

    /** Trusts the certificates of a PEM file, if one is given, in place of the usual authorities. */
    public static Server at(String url, @Nullable Path certificates) {
        URI address = parse(url);
        boolean secure = List.of("tls", "wss").contains(address.getScheme());
        if (certificates != null && !secure) {
            throw new BadInput("a certificate is of no use with " + address + ": use tls:// or wss://");
        }
        return new Server(address, secure ? Trust.in(certificates) : null);
    }

    /** Connects and disconnects. It throws {@link SSLException} if something answers but the TLS handshake fails. */
    public void probe() throws IOException, InterruptedException {
        connect().close();
    }

    Connection connect() throws IOException, InterruptedException {
        if (address.getScheme().startsWith("ws")) {
            if (http == null) {
                http = (tls == null
                                ? HttpClient.newBuilder()
                                : HttpClient.newBuilder().sslContext(tls))
                        .build();
            }
            return new WebSocketConnection(http, address, TO_CONNECT);
        }
        Socket plain = new Socket();
        try {
            plain.setTcpNoDelay(true);
            plain.connect(new InetSocketAddress(address.getHost(), address.getPort()), (int) TO_CONNECT.toMillis());
            Socket socket = tls == null ? plain : secure(plain, tls);
            return new StreamConnection(socket.getInputStream(), socket.getOutputStream(), plain);
        } catch (IOException failure) {
            plain.close();
            throw failure;
        }
    }

    @Override
    public String toString() {
        return address.toString();
    }

    private Socket secure(Socket plain, SSLContext context) throws IOException {
        SSLSocket socket =
                (SSLSocket) context.getSocketFactory().createSocket(plain, address.getHost(), address.getPort(), true);
        // Unless asked, a socket doesn't check that the certificate is for this host.
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        socket.setSSLParameters(parameters);
        socket.setSoTimeout((int) TO_CONNECT.toMillis());
        try {
            socket.startHandshake();
        } catch (IOException failure) {
            throw new SSLException("the TLS handshake failed: " + failure.getMessage(), failure);
        }
        socket.setSoTimeout(0);
        return socket;
    }

    private static URI parse(String url) {
        String advice = BadInput.quote(url) + " should be a URL such as tcp://localhost:7070 (or tls, ws or wss)";
        try {
            URI given = new URI(url.contains("://") ? url.strip() : "tcp://" + url.strip());
            String scheme = String.valueOf(given.getScheme()).toLowerCase(Locale.ROOT);
            if (!SCHEMES.contains(scheme) || given.getHost() == null || given.getPort() > LAST_PORT) {
                throw new BadInput(advice);
            }
            boolean web = scheme.startsWith("ws");
            int port = given.getPort() < 0 && !web ? USUAL_BOT_PORT : given.getPort();
            String path = !web ? null : given.getPath().length() <= 1 ? "/bot" : given.getPath();
            return new URI(scheme, null, given.getHost(), port, path, null, null);
        } catch (URISyntaxException malformed) {
            throw new BadInput(advice, malformed);
        }
    }
}
