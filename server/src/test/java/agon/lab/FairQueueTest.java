package agon.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.http.Response;
import agon.spec.BadInput;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private static final Asker ALICE = new Asker("alice", false);
    private static final Asker BOB = new Asker("bob", false);
    private static final Asker TEACHER = new Asker("teacher", true);

    private final AtomicLong now = new AtomicLong();
    private final List<String> worked = new CopyOnWriteArrayList<>();

    @Test
    void anAskerHasOnePlaceHoweverMuchItAsksAndEqualQuestionsShareAnAnswer() throws InterruptedException {
        BlockingQueue<Runnable> core = new LinkedBlockingQueue<>();
        FairQueue queue = new FairQueue(core::add, now::get);
        CompletableFuture<String> first = CompletableFuture.supplyAsync(() -> ask(queue, ALICE, "a", 0));
        Runnable firstWork = core.take();

        for (String more : List.of("a2", "a3", "a4")) {
            assertThat(ask(queue, ALICE, more, 0)).isEqualTo("202 {\"ahead\":1}");
        }
        assertThat(ask(queue, TEACHER, "a", 0)).isEqualTo("202 {\"ahead\":0}");
        assertThat(ask(queue, BOB, "b", 0)).isEqualTo("202 {\"ahead\":1}");
        firstWork.run();
        core.take().run();
        first.join();

        assertThat(ask(queue, TEACHER, "a", 0)).isEqualTo("200 \"a\"");
        assertThat(ask(queue, BOB, "b", 0)).isEqualTo("200 \"b\"");
        assertThat(worked).containsExactly("a", "b");
    }

    @Test
    void anAskerThatNeverStopsGetsAThirdOfTheTimeAndHoldsNobodyUp() {
        FairQueue queue = new FairQueue(Runnable::run, now::get);
        while (now.get() < Duration.ofHours(1).toNanos()) {
            if (ask(queue, ALICE, "question " + now.get(), 3).startsWith("202")) {
                now.addAndGet(Duration.ofSeconds(1).toNanos());
            }
        }

        assertThat(3 * worked.size()).isBetween(1200, 1230);
        assertThat(ask(queue, BOB, "b", 3)).startsWith("200");
    }

    @Test
    void workThatFailsIsAnsweredAndFreesItsPlace() {
        FairQueue queue = new FairQueue(Runnable::run, now::get);

        assertThat(queue.ask(ALICE, "bad", () -> {
                            throw new BadInput("no such move");
                        })
                        .status())
                .isEqualTo(400);
        assertThat(queue.ask(ALICE, "bug", () -> {
                            throw new StackOverflowError();
                        })
                        .status())
                .isEqualTo(500);
        assertThat(ask(queue, ALICE, "a", 0)).startsWith("200");
    }

    private String ask(FairQueue queue, Asker asker, String question, int seconds) {
        Response response = queue.ask(asker, question, () -> {
            worked.add(question);
            now.addAndGet(Duration.ofSeconds(seconds).toNanos());
            return question;
        });
        return response.status() + " " + new String(response.body(), UTF_8).strip();
    }
}
