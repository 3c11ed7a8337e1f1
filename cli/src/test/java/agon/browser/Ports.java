package agon.browser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Ports on loopback for the programs that must be told one in advance. */
final class Ports {
    private Ports() {}

    /**
     * A port that is merely free may go to another test's server first. This one has just closed a connection, so for a
     * minute the system gives it only to a server that asks for it by number.
     */
    static int reserve() {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket client = new Socket(listener.getInetAddress(), listener.getLocalPort())) {
            listener.accept().close();
            return client.getPort();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
