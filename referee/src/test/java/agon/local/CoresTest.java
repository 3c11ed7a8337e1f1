package agon.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class CoresTest {
    @Test
    void aShareWithOneTaskDoesNotWaitBehindAShareWithMany() {
        List<String> order = new CopyOnWriteArrayList<>();
        Semaphore gate = new Semaphore(0);
        Semaphore done = new Semaphore(0);
        try (Cores cores = new Cores(1)) {
            Executor greedy = cores.newShare();
            Executor modest = cores.newShare();
            greedy.execute(gate::acquireUninterruptibly);
            for (int i = 0; i < 60; i++) {
                greedy.execute(() -> order.add("greedy"));
            }
            greedy.execute(done::release);
            modest.execute(() -> order.add("modest"));
            gate.release();
            done.acquireUninterruptibly();
        }
        assertThat(order).hasSize(61).startsWith("modest");
    }
}
