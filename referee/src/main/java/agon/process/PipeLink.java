package agon.process;

import agon.codec.Encoder;
import agon.link.Link;
import agon.message.Message;
import java.io.IOException;
import java.io.OutputStream;

/**
 * A program's stdin. A message is written on the sender's thread, which saves a hand-off on every move. That can block
 * only if the program answers turns without reading them, and {@link #isStuck} lets it be killed for that.
 */
final class PipeLink implements Link {
    /** So few fit in any pipe, and a program that prints without reading can't make its own input overflow. */
    private static final int MOST_REMARKS_A_TURN = 16;

    private static final int LOOKS_UNTIL_STUCK = 4;

    private final OutputStream stdin;
    private int remarks;

    /** Odd while a write is under way. */
    private volatile int progress;

    private int progressSeen;
    private int looksWithoutProgress;

    PipeLink(OutputStream stdin) {
        this.stdin = stdin;
    }

    @Override
    public synchronized void send(Message message) {
        if (message instanceof Message.Turn) {
            remarks = 0;
        } else if ((message instanceof Message.Problem || message instanceof Message.Pong)
                && ++remarks > MOST_REMARKS_A_TURN) {
            return;
        }
        int before = progress;
        progress = before + 1;
        try {
            Encoder.write(message, stdin);
            stdin.write('\n');
            stdin.flush();
        } catch (IOException closed) {
            // The program's exit or its deadline decides what that means.
        } finally {
            progress = before + 2;
        }
    }

    @Override
    public void close() {
        try {
            stdin.close();
        } catch (IOException closed) {
            // It is closed either way.
        }
    }

    /** For one thread to ask at intervals. It counts those, not time, which would also pass while Agon is frozen. */
    boolean isStuck() {
        int now = progress;
        looksWithoutProgress = now % 2 != 0 && now == progressSeen ? looksWithoutProgress + 1 : 0;
        progressSeen = now;
        return looksWithoutProgress >= LOOKS_UNTIL_STUCK;
    }
}
