package agon.server;

import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.ReentrantLock;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import reactor.blockhound.BlockHound;

/** Fails a test during which an event loop slept, waited, did blocking I/O or used the database. */
final class NoBlockingOnEventLoops implements AfterEachCallback {
    private static final List<Throwable> CALLS = new CopyOnWriteArrayList<>();

    static {
        // Netty's own integration says which threads are event loops.
        BlockHound.builder()
                .loadIntegrations()
                // SQLite waits in native code, where BlockHound can't see it.
                .markAsBlocking("org.sqlite.core.SafeStmtPtr", "ensureOpen", "()V")
                // Executors and timers hold such a lock for a few instructions, to put a task on a queue.
                .allowBlockingCallsInside(ReentrantLock.class.getName(), "lock")
                // It reads /dev/urandom, which never waits.
                .allowBlockingCallsInside(SecureRandom.class.getName(), "nextBytes")
                .blockingMethodCallback(method -> CALLS.add(new Throwable(method + " on " + Thread.currentThread())))
                .install();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<Throwable> calls = List.copyOf(CALLS);
        CALLS.clear();
        if (!calls.isEmpty()) {
            throw new AssertionError("an event loop blocked", calls.get(0));
        }
    }
}
