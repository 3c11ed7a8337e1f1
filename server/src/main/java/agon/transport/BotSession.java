package agon.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import agon.arena.Failures;
import agon.codec.BadMessage;
import agon.codec.Decoder;
import agon.lobby.Bot;
import agon.lobby.BotConnection;
import agon.lobby.Logins;
import agon.lobby.Refused;
import agon.lobby.Seeks;
import agon.message.ErrorCode;
import agon.message.Message;
import agon.message.Message.Problem;
import agon.spec.BadInput;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads one bot's lines, on its event loop. Moves are refereed right here. {@code hello} and {@code seek} are dealt
 * with on other threads, and the lines behind them wait, so that answers come in the order of the questions.
 */
final class BotSession extends SimpleChannelInboundHandler<Object> {
    static final int HELLO_SECONDS = 20;

    private static final Logger LOG = LoggerFactory.getLogger(BotSession.class);
    private static final Pattern HTTP_REQUEST = Pattern.compile("[A-Z]+ \\S+ HTTP/.*");

    private final Logins logins;
    private final Seeks seeks;
    private final Channel channel;
    private final ChannelLink link;
    private final BotConnection connection;
    private final Queue<Runnable> backlog = new ArrayDeque<>(1);
    private @Nullable Future<?> helloDeadline;
    private @Nullable Bot bot;
    private boolean hasSpoken;
    private boolean isBusy;

    BotSession(Logins logins, Seeks seeks, Channel channel, ChannelLink link, BotConnection connection) {
        this.logins = logins;
        this.seeks = seeks;
        this.channel = channel;
        this.link = link;
        this.connection = connection;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        Runnable giveUp = () -> {
            if (bot == null && !isBusy) {
                hangUp(Problem.of(ErrorCode.BAD_MESSAGE, "no hello came within " + HELLO_SECONDS + " s"));
            }
        };
        helloDeadline = context.executor().schedule(() -> link.afterNextRead(giveUp), HELLO_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Object line) {
        if (link.isClosed()) {
            return;
        }
        if (!hasSpoken) {
            hasSpoken = true;
            link.lagMeter.heardFirstLine();
        }
        byte[] bytes = ByteBufUtil.getBytes(Throttle.bytesOf(line));
        try {
            if (bytes.length > Message.LONGEST_LINE) {
                hangUp(Problem.tooLarge());
                return;
            }
            Message message = Decoder.read(bytes, 0, bytes.length);
            if (bot != null && message instanceof Message.Move) {
                bot.conversation().receive(link, message);
            } else {
                inOrder(() -> handle(context, message));
            }
        } catch (BadMessage bad) {
            if (bot == null
                    && HTTP_REQUEST.matcher(new String(bytes, ISO_8859_1)).matches()) {
                // Any web page can have a browser post here, with a guest's lines as the body.
                hangUp(Problem.of(ErrorCode.BAD_MESSAGE, "this is the port for bots, and it doesn't speak HTTP"));
            } else {
                inOrder(() -> refuse(bad.problem()));
            }
        }
    }

    /** A client such as netcat ends its input early, and still gets the answers that it is owed. */
    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            inOrder(this::end);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        end();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof Refused refused) {
            hangUp(refused.problem());
        } else if (cause instanceof TooLongFrameException
                || (cause instanceof CorruptedWebSocketFrameException frame
                        && frame.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG))) {
            hangUp(Problem.tooLarge());
        } else {
            context.fireExceptionCaught(cause);
        }
    }

    private void handle(ChannelHandlerContext context, Message message) {
        if (bot != null && message instanceof Message.Seek seek) {
            await(context, seeks.seek(bot, connection, seek), nothing -> {}, this::refuse);
        } else if (bot != null) {
            bot.conversation().receive(link, message);
        } else if (message instanceof Message.Hello hello) {
            Problem unsupported = hello.unsupported();
            if (unsupported == null) {
                await(context, logins.hello(connection, hello), this::welcomed, this::hangUp);
            } else {
                hangUp(unsupported);
            }
        } else {
            refuse(Problem.of(ErrorCode.BAD_MESSAGE, "hello comes first"));
        }
    }

    private void welcomed(Bot admitted) {
        bot = admitted;
        stopWaitingForHello();
        if (link.isClosed()) {
            end();
        }
    }

    private <T> void await(
            ChannelHandlerContext context,
            CompletableFuture<T> answer,
            Consumer<T> onSuccess,
            Consumer<Problem> onRefusal) {
        isBusy = true;
        var unused = answer.whenCompleteAsync(
                (value, failure) -> {
                    Throwable cause = failure == null ? null : Failures.cause(failure);
                    if (cause == null) {
                        onSuccess.accept(value);
                    } else if (cause instanceof Refused refused) {
                        onRefusal.accept(refused.problem());
                    } else {
                        context.fireExceptionCaught(cause);
                    }
                    isBusy = false;
                    catchUp();
                },
                context.executor());
    }

    /** Runs a step after those before it. The throttle bounds how many steps can wait. */
    private void inOrder(Runnable step) {
        backlog.add(step);
        catchUp();
    }

    private void catchUp() {
        while (!isBusy && !backlog.isEmpty() && !link.isClosed()) {
            backlog.remove().run();
        }
    }

    private void refuse(Problem problem) {
        if (bot == null) {
            link.send(problem);
        } else {
            bot.conversation().refuse(link, problem);
        }
    }

    private void hangUp(Problem problem) {
        if (!link.isClosed()) {
            String who = bot == null ? "A bot" : BadInput.quote(bot.name());
            LOG.info("{} at {} was refused with {}: {}", who, connection.address(), problem.code(), problem.message());
            GracefulClose.noteStatus(channel, WebSocketCloseStatus.POLICY_VIOLATION);
            link.send(problem);
            end();
        }
    }

    private void end() {
        link.close();
        stopWaitingForHello();
        if (bot != null) {
            // This can't wait for the lobby's thread, because the reason for a forfeit depends on it.
            bot.conversation().detach(link);
            logins.left(bot, connection);
        }
    }

    private void stopWaitingForHello() {
        if (helloDeadline != null) {
            helloDeadline.cancel(false);
            helloDeadline = null;
        }
    }
}
