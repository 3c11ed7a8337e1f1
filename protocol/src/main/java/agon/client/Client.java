package agon.client;

import agon.codec.BadMessage;
import agon.codec.Decoder;
import agon.message.Message;
import agon.message.Message.Hello;
import agon.message.Message.Seek;
import agon.spec.BadInput;
import java.io.EOFException;
import java.io.IOException;
import java.net.UnknownHostException;
import java.net.http.WebSocketHandshakeException;
import java.nio.channels.UnresolvedAddressException;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts a {@link Bot} on a server, and keeps it there.
 *
 * @param seek null for a bot that only waits for the tournaments that it is entered in
 * @param log is told of errors and lost connections
 */
public record Client(Server server, Hello hello, @Nullable Seek seek, Consumer<String> log) {
    /** The first wait is short, so that a bot can reconnect within the time for a move. */
    private static final long FIRST_WAIT_MILLIS = 50;

    private static final long LONGEST_WAIT_MILLIS = 5000;

    /** With the token in {@code AGON_TOKEN}, or as a guest if there is none. */
    public Client(String url, String name, @Nullable Seek seek) {
        this(
                Server.at(url),
                new Hello(Message.PROTOCOL, name, System.getenv("AGON_TOKEN"), 1),
                seek,
                System.err::println);
    }

    /** Plays as an {@code exec:} program, until stdin closes. */
    public static void playOnStdio(Bot bot) throws IOException, InterruptedException {
        warmUp();
        try {
            new ClientSession(new StreamConnection(System.in, System.out, System.in), bot, System.err::println)
                    .run(new Hello(Message.PROTOCOL, null, null, 1), null, false);
        } catch (EOFException dismissed) {
            // Agon closes stdin when there are no more matches.
        }
    }

    /**
     * Returns once the number of matches sought has been played; with no number, never.
     *
     * @throws BadInput for a refusal or a wrong address, which connecting again would not cure
     */
    public void play(Bot bot) throws InterruptedException {
        warmUp();
        boolean returning = false;
        int ended = 0;
        for (long wait = FIRST_WAIT_MILLIS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MILLIS)) {
            ClientSession session = null;
            try {
                session = new ClientSession(server.connect(), bot, log);
                session.keepAlive();
                session.run(hello, rest(ended), returning);
                return;
            } catch (IOException lost) {
                if (session != null && session.wasWelcomed()) {
                    returning = true;
                    ended += session.matchesEnded();
                    wait = FIRST_WAIT_MILLIS;
                } else if (!returning) {
                    refuseIfHopeless(lost);
                }
                log.accept(
                        server + ": " + Objects.requireNonNullElse(lost.getMessage(), "no answer") + "; trying again");
            }
            // At random, so that a restarted server doesn't get the whole class back in the same instant.
            Thread.sleep(ThreadLocalRandom.current().nextLong(wait / 2, wait));
        }
    }

    private @Nullable Seek rest(int ended) {
        return seek == null || seek.matches() == null
                ? seek
                : new Seek(seek.game(), seek.opponent(), seek.matches() - ended);
    }

    private void refuseIfHopeless(IOException failure) {
        if (Trust.isAboutCertificate(failure)) {
            throw new BadInput(server + Trust.UNTRUSTED + "--ca", failure);
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnknownHostException || cause instanceof UnresolvedAddressException) {
                throw new BadInput("the host of " + server + " is not known", failure);
            } else if (cause instanceof WebSocketHandshakeException refused
                    && refused.getResponse().statusCode() / 100 == 4) {
                throw new BadInput(
                        server + " answers with status " + refused.getResponse().statusCode(), failure);
            }
        }
    }

    /** Loads the parser before {@code hello}, when no clock is running. */
    private static void warmUp() {
        try {
            Decoder.read("""
                    {"type":"turn","id":1,"match":1,"game":"","seat":0,"state":{"board":[""]},"legal":[""],"timeMs":1}""");
        } catch (BadMessage impossible) {
            throw new AssertionError(impossible);
        }
    }
}
