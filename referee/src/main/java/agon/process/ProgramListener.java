package agon.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.bot.Conversation;
import agon.codec.BadMessage;
import agon.link.LineReader;
import agon.message.Message;
import agon.message.Message.Problem;
import java.time.Duration;

/** Makes sense of the lines that a program prints. It waits for the {@code hello}, and then feeds the conversation. */
final class ProgramListener implements Stdout.Listener {
    /** A shorter turn can't have filled much memory, so its move is not held back for a look. */
    private static final long LONG_TURN = MILLISECONDS.toNanos(10);

    private static final int LONGEST_STRAY = 200;

    private final Child child;
    private final PipeLink link;
    private final Watchdog watchdog;
    private final Conversation conversation;
    private final Runnable onHello;
    private boolean isConversing;
    private boolean isCutOff;
    private volatile boolean hasMoved;
    private volatile String stray = "";

    ProgramListener(Child child, PipeLink link, Watchdog watchdog, Conversation conversation, Runnable onHello) {
        this.child = child;
        this.link = link;
        this.watchdog = watchdog;
        this.conversation = conversation;
        this.onHello = onHello;
    }

    @Override
    public boolean hear(LineReader line, long sinceAsked) {
        if (isCutOff) {
            return false;
        } else if (isConversing && line.isTooLong()) {
            isCutOff = true;
            link.send(Problem.tooLarge());
            watchdog.stop("printed a line of more than " + Message.LONGEST_LINE + " bytes", Duration.ZERO);
            return false;
        }
        try {
            Message message = line.message();
            if (isConversing) {
                converse(message, sinceAsked);
            } else if (message instanceof Message.Hello hello) {
                greet(hello);
            }
            return message instanceof Message.Move;
        } catch (BadMessage bad) {
            stray = "\n[on stdout: " + line.text(LONGEST_STRAY) + "] " + bad.getMessage();
            if (isConversing) {
                conversation.refuse(link, bad.problem());
            }
            return false;
        }
    }

    @Override
    public void closed() {
        watchdog.stop(null, Program.TO_EXIT);
    }

    /** Whether the program has ever answered a turn. */
    boolean hasMoved() {
        return hasMoved;
    }

    /** A note on the last line that it shouldn't have printed, or nothing. */
    String stray() {
        return stray;
    }

    void forgetStray() {
        stray = "";
    }

    private void converse(Message message, long sinceAsked) {
        boolean isMove = message instanceof Message.Move;
        if (isMove && !hasMoved) {
            hasMoved = true;
        }
        link.setRefereeing(isMove);
        boolean mayBeOverLimit = isMove && child.isSandboxed() && sinceAsked > LONG_TURN;
        if (mayBeOverLimit
                ? !child.killIfOverLimit(child.tree())
                : child.excess().isEmpty()) {
            conversation.receive(link, message);
        }
        link.setRefereeing(false);
    }

    private void greet(Message.Hello hello) {
        Problem unsupported = hello.unsupported();
        if (unsupported != null) {
            link.send(unsupported);
            watchdog.stop("should " + unsupported.message(), Duration.ZERO);
        } else if (!child.isSandboxed() || !child.killIfOverLimit(child.tree())) {
            isConversing = true;
            forgetStray();
            onHello.run();
        }
    }
}
