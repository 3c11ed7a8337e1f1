package agon.server;

import agon.thread.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A tunnel on loopback for one connection, which delays what passes in each direction as a long cable would. */
final class DistantLink implements Closeable {
    private final ServerSocket entrance = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final ScheduledExecutorService cable = Executors.newSingleThreadScheduledExecutor(Daemons.named("cable"));
    private final int serverPort;
    private final Duration oneWay;

    DistantLink(int serverPort, Duration oneWay) throws IOException {
        this.serverPort = serverPort;
        this.oneWay = oneWay;
    }

    Socket connect() throws IOException {
        Socket client = new Socket(entrance.getInetAddress(), entrance.getLocalPort());
        Socket near = entrance.accept();
        Socket far = new Socket(entrance.getInetAddress(), serverPort);
        Daemons.start("outward", () -> carry(near, far));
        Daemons.start("homeward", () -> carry(far, near));
        return client;
    }

    @Override
    public void close() throws IOException {
        cable.shutdownNow();
        entrance.close();
    }

    private void carry(Socket from, Socket to) {
        byte[] buffer = new byte[1 << 16];
        try (from) {
            to.setTcpNoDelay(true);
            for (int count = from.getInputStream().read(buffer);
                    count > 0;
                    count = from.getInputStream().read(buffer)) {
                byte[] bytes = Arrays.copyOf(buffer, count);
                var unused = cable.schedule(
                        () -> {
                            to.getOutputStream().write(bytes);
                            return null;
                        },
                        oneWay.toNanos(),
                        TimeUnit.NANOSECONDS);
            }
        } catch (IOException | RejectedExecutionException closed) {
            // The test is over.
        }
    }
}
