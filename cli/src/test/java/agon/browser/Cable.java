package agon.browser;

import agon.thread.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A relay on loopback between the browser and a server, which a test can break without the server noticing. */
final class Cable implements Closeable {
    private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Strand> strands = new CopyOnWriteArrayList<>();

    /** One connection. Once it is broken, its server's end stays open. */
    private static final class Strand {
        final Socket browser;
        final Socket server;
        volatile boolean losesRequests;
        volatile boolean losesAnswers;

        Strand(Socket browser, Socket server) {
            this.browser = browser;
            this.server = server;
        }

        void carry(Socket from, Socket to) {
            byte[] buffer = new byte[1 << 16];
            try {
                to.setTcpNoDelay(true);
                for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
                    if (!(from == browser ? losesRequests : losesAnswers)) {
                        to.getOutputStream().write(buffer, 0, count);
                    }
                }
                if (!losesAnswers) {
                    to.close();
                }
            } catch (IOException closed) {
                // The test has cut it, or is over.
            }
        }
    }

    Cable(int serverPort) throws IOException {
        Daemons.start("cable", () -> {
            try {
                while (true) {
                    Strand strand = new Strand(entrance.accept(), new Socket(entrance.getInetAddress(), serverPort));
                    strands.add(strand);
                    Daemons.start("outward", () -> strand.carry(strand.browser, strand.server));
                    Daemons.start("homeward", () -> strand.carry(strand.server, strand.browser));
                }
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    String url(String path) {
        return "http://127.0.0.1:" + entrance.getLocalPort() + path;
    }

    /** The connections that are open now lose all that the server sends. */
    void loseAnswers() {
        strands.forEach(strand -> strand.losesAnswers = true);
    }

    /** They lose all in both directions, and neither end is told. */
    void loseAll() {
        loseAnswers();
        strands.forEach(strand -> strand.losesRequests = true);
    }

    /** Closes the browser's end of each connection. */
    void cut() {
        loseAll();
        for (Strand strand : strands) {
            try {
                strand.browser.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        cut();
        for (Strand strand : strands) {
            strand.server.close();
        }
    }
}
