package agon.client;

import agon.codec.BadMessage;
import agon.message.ErrorCode;
import agon.message.Message;
import agon.message.Message.Problem;
import agon.message.Message.Seek;
import agon.spec.BadInput;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A bot's session on one connection, from {@code hello} until it has played enough or the connection is lost. */
final class ClientSession {
    /** A connection can die without a sign. It is pinged after this much silence, and closed after twice as much. */
    private static final int QUIET_SECONDS = 15;

    /** After these errors, connecting again would change nothing. */
    private static final List<ErrorCode> FINAL = List.of(
            ErrorCode.UNAUTHORIZED,
            ErrorCode.UNSUPPORTED_PROTOCOL,
            ErrorCode.UNKNOWN_GAME,
            ErrorCode.UNKNOWN_OPPONENT,
            ErrorCode.REPLACED);

    private final Connection connection;
    private final Bot bot;
    private final Consumer<String> log;
    private final Set<Long> playing = new HashSet<>();
    private volatile boolean listening;
    private volatile int quietPeriods;
    private volatile boolean over;
    private boolean welcomed;
    private int ended;

    ClientSession(Connection connection, Bot bot, Consumer<String> log) {
        this.connection = connection;
        this.bot = bot;
        this.log = log;
    }

    /**
     * Returns once the matches sought have been played.
     *
     * @param returning whether the bot has been here before, in which case its name may still be held for a while
     */
    void run(Message.Hello hello, @Nullable Seek seek, boolean returning) throws IOException, InterruptedException {
        Integer wanted = seek == null ? null : seek.matches();
        Seek unsent = seek;
        try (connection) {
            connection.send(hello);
            while (wanted == null || ended < wanted || !playing.isEmpty()) {
                Message message = next();
                note(message, returning);
                if (unsent != null && message instanceof Message.Welcome) {
                    // By the time of the answer, any matches left from an earlier connection have been started again.
                    connection.send(new Message.Ping());
                } else if (unsent != null && message instanceof Message.Pong) {
                    seekTheRest(unsent);
                    unsent = null;
                }
                bot.receive(message, this::reply);
            }
        } finally {
            over = true;
            bot.disconnected();
        }
    }

    /** Keeps testing the connection until the session is over. */
    void keepAlive() {
        if (over) {
            return;
        }
        int periods = listening ? quietPeriods + 1 : 0;
        quietPeriods = periods;
        if (periods == 2) {
            reply(new Message.Ping());
        } else if (periods > 2) {
            hangUp();
        }
        CompletableFuture.delayedExecutor(QUIET_SECONDS, TimeUnit.SECONDS).execute(this::keepAlive);
    }

    boolean wasWelcomed() {
        return welcomed;
    }

    int matchesEnded() {
        return ended;
    }

    private Message next() throws IOException, InterruptedException {
        while (true) {
            listening = true;
            try {
                return connection.receive();
            } catch (BadMessage unknown) {
                if (!welcomed) {
                    throw new BadInput(
                            "no Agon server answers there. Use tcp:// or tls:// with its bot port, and ws:// or"
                                    + " wss:// with its HTTP port",
                            unknown);
                }
                // A newer server may have more to say than this client knows.
            } finally {
                listening = false;
                quietPeriods = 0;
            }
        }
    }

    private void note(Message message, boolean returning) {
        if (message instanceof Message.Welcome) {
            welcomed = true;
        } else if (message instanceof Message.Start start) {
            playing.add(start.match());
        } else if (message instanceof Message.End end) {
            playing.remove(end.match());
            ended++;
        } else if (message instanceof Problem problem) {
            String words = "the server says: " + problem.message() + " (" + problem.code() + ")";
            boolean turnedAway = !welcomed && !returning && !problem.is(ErrorCode.RATE_LIMITED);
            if (turnedAway || FINAL.stream().anyMatch(problem::is)) {
                throw new BadInput(words.replaceAll("\\p{Cc}", "?"));
            }
            log.accept(words);
            if (problem.is(ErrorCode.MATCH_ABANDONED)) {
                playing.remove(problem.match());
            }
        }
    }

    private void seekTheRest(Seek seek) {
        Integer rest = seek.matches() == null ? null : seek.matches() - ended - playing.size();
        if (rest == null || rest > 0) {
            reply(new Seek(seek.game(), seek.opponent(), rest));
        }
    }

    private void reply(Message message) {
        try {
            connection.send(message);
        } catch (IOException lost) {
            hangUp();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void hangUp() {
        try {
            connection.close();
        } catch (IOException alreadyBroken) {
            // The reading thread notices the broken connection anyway.
        }
    }
}
