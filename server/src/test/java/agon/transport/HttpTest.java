package agon.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.access.Gate;
import agon.http.Response;
import agon.http.Routes;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What one HTTP client can and can't take from the others, on real sockets with routes that the test controls. */
class HttpTest {
    private static final int LARGE = 16 << 20;

    private final ExecutorService handlers = Executors.newCachedThreadPool();
    private final CompletableFuture<Void> release = new CompletableFuture<>();
    private final Semaphore entered = new Semaphore(0);
    private final List<Socket> sockets = new ArrayList<>();
    private Transport transport;
    private InetSocketAddress address;

    @BeforeEach
    void start() {
        Routes routes = new Routes();
        Response large = Response.of("text/plain", new byte[LARGE]);
        routes.get("/large", request -> large);

        routes.get("/healthz", request -> Response.of("text/plain", "=ok\n"));
        routes.get("/pages/{id}", request -> {
            if (request.param("id").startsWith("slow")) {
                entered.release();
                release.join();
            }
            return Response.of("text/plain", "=" + request.param("id") + "\n");
        });
        transport = new Transport(
                new Endpoints(new Gate(true, false, List.of(), null), null, null, routes, handlers),
                null,
                100,
                2 * LARGE);
        InetAddress loopback = InetAddress.getLoopbackAddress();
        address = new InetSocketAddress(loopback, transport.listenForHttp(new InetSocketAddress(loopback, 0)));
        transport.open();
    }

    @AfterEach
    void stop() throws IOException {
        release.complete(null);
        for (Socket socket : sockets) {
            socket.close();
        }
        transport.close();
        handlers.shutdown();
    }

    @Test
    void aSlowPageHoldsUpNeitherOtherPagesNorOtherRoutes() throws Exception {
        List<Socket> waiting = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            waiting.add(ask(get("/pages/slow?" + i)));
        }
        entered.acquire(HandlerThreads.PER_PATH);
        assertThat(answers(ask(get("/pages/quick")), 1)).containsExactly("=quick");

        for (int i = 0; i < 20; i++) {
            waiting.add(ask(get("/pages/slow" + i)));
        }
        entered.acquire(HandlerThreads.PER_ROUTE - HandlerThreads.PER_PATH);
        assertThat(answers(ask(get("/healthz")), 1)).containsExactly("=ok");
        assertThat(entered.availablePermits()).isZero();

        release.complete(null);
        for (Socket socket : waiting) {
            assertThat(answers(socket, 1).get(0)).startsWith("=slow");
        }
    }

    @Test
    void pipelinedRequestsAreAllAnsweredInOrder() throws IOException {
        String requests =
                IntStream.range(0, 500).mapToObj(i -> get("/pages/" + i)).collect(Collectors.joining());
        assertThat(answers(ask(requests), 500))
                .isEqualTo(IntStream.range(0, 500).mapToObj(i -> "=" + i).toList());
    }

    @Test
    void aClientThatPipelinesAndReadsNothingIsNotReadEither() throws IOException {
        // With bodies, almost every read ends in the middle of a request, which is when Netty asks for more.
        String request = "GET /pages/slow HTTP/1.1\r\nContent-Length: 1000\r\n\r\n" + "x".repeat(1000);
        ByteBuffer flood = ByteBuffer.wrap(request.repeat(64_000).getBytes(UTF_8));
        try (SocketChannel client = SocketChannel.open(address);
                Selector writable = Selector.open()) {
            client.setOption(StandardSocketOptions.SO_SNDBUF, 1 << 16).configureBlocking(false);
            client.register(writable, SelectionKey.OP_WRITE);
            while (flood.hasRemaining() && writable.select(500) > 0) {
                writable.selectedKeys().clear();
                flood.position(flood.position()
                        + client.write(flood.slice(flood.position(), Math.min(flood.remaining(), 1 << 16))));
            }
        }
        assertThat(flood.position()).as("what the kernel's buffers hold").isLessThan(16 << 20);
    }

    @Test
    void whenTooMuchIsUnreadTheClientThatHasWaitedLongestIsDropped() throws IOException {

        List<Socket> clients = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Socket client = ask(get("/large"));
            assertThat(client.getInputStream().readNBytes(1000)).hasSize(1000);
            clients.add(client);
        }
        int rest = LARGE - 1000;
        assertThat(clients.get(clients.size() - 1).getInputStream().readNBytes(rest))
                .hasSize(rest);
        assertThat(clients.get(0).getInputStream().readNBytes(rest).length).isLessThan(rest);
    }

    @Test
    void closingDuringARequestLogsNothing() throws Exception {
        PrintStream err = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            ask(get("/pages/slow"));
            entered.acquire();
            handlers.shutdown();
            transport.close();
            release.complete(null);
            assertThat(handlers.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
        } finally {
            System.setErr(err);
        }
        assertThat(log.toString(UTF_8)).doesNotContain("RejectedExecutionException");
    }

    private static String get(String path) {
        return "GET " + path + " HTTP/1.1\r\n\r\n";
    }

    private Socket ask(String requests) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1 << 16);
        socket.connect(address);
        sockets.add(socket);
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write(requests.getBytes(UTF_8));
        return socket;
    }

    private static List<String> answers(Socket socket, int count) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .filter(line -> line.startsWith("="))
                .limit(count)
                .toList();
    }
}
