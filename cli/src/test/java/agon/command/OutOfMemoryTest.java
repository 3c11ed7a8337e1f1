package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Main;
import agon.terminal.OutOfMemory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutOfMemoryTest extends Workbench {
    /** Fills the heap for good, inside a future that nobody looks at. */
    static final class Leak {
        private static final List<long[]> KEPT = new ArrayList<>();

        private Leak() {}

        public static void main(String[] args) throws InterruptedException {
            OutOfMemory.watch();
            var unused = CompletableFuture.runAsync(() -> {
                while (KEPT.add(new long[100])) {}
            });
            Thread.sleep(Long.MAX_VALUE);
        }
    }

    private void assertOutOfHeap(ProcessBuilder command) throws Exception {
        command.command().add(1, "-Xmx32m");
        start(command);
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(err()).contains("AGON_OPTS=-Xmx").doesNotContain("\tat ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "serve"})
    void aCommandThatRunsOutOfHeapExitsAndSaysWhatToDo(String command) throws Exception {
        write("book.txt", "a1 b2 c3\n".repeat(1_000_000));
        write("cup.yaml", "game: tictactoe\nopenings: book.txt");
        assertOutOfHeap(command.equals("run") ? Agon.process("run", "cup.yaml") : server("cup.yaml"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC"})
    void soDoesOneInWhichTheErrorIsSwallowed(String collector) throws Exception {
        ProcessBuilder leak = Agon.process();
        leak.command()
                .replaceAll(word -> word.replace(Main.class.getName(), Leak.class.getName())
                        .replace("-XX:+UseSerialGC", collector));
        assertOutOfHeap(leak);
    }
}
