package agon.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import agon.coordinator.Batcher.Batch;
import agon.coordinator.Batcher.Entry;
import agon.game.Game;
import agon.game.Games;
import agon.match.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatcherTest {
    private static final Game GAME = Games.bundled().get("tictactoe");

    @ParameterizedTest
    @CsvSource({"2, 10", "250, 10", "1000, 40"})
    void jobsOfTenthSecondMatchesGrowWithALargePool(int cores, int matches) {
        Batcher batcher = new Batcher();
        batcher.setCores(cores);
        batcher.took(100_000_000, 1);
        Setup setup = new Setup(1, GAME, null, List.of(), 0, OptionalLong.of(0), List.of());
        for (int match = batcher.capacity(); match > 0; match--) {
            batcher.add(List.of(new Entry(setup, new CompletableFuture<>())));
        }
        assertThat(batcher.next().entries()).hasSize(matches);
    }

    @Property(seed = "1")
    void everyGroupGoesOutWholeAndOnceAndTheLastJobIsSmall(
            @ForAll @IntRange(min = 1, max = 300) int groups,
            @ForAll @IntRange(min = 1, max = 6) int size,
            @ForAll @IntRange(max = 20) int cores,
            @ForAll @IntRange(min = 1, max = 2000) int millis) {
        Batcher batcher = new Batcher();
        batcher.setCores(cores);
        batcher.took(millis * 1_000_000L, 1);
        for (int group = 0; group < groups; group++) {
            Setup setup = new Setup(group, GAME, null, List.of(), 0, OptionalLong.of(0), List.of());
            batcher.add(Stream.generate(() -> new Entry(setup, new CompletableFuture<>()))
                    .limit(size)
                    .toList());
        }
        List<Batch> jobs = new ArrayList<>();
        for (Batch job = batcher.next(); job != null; job = batcher.next()) {
            jobs.add(job);
            batcher.settle(job.number());
        }
        assertThat(jobs.stream()
                        .flatMap(job -> job.setups().stream().map(Setup::id).distinct()))
                .hasSize(groups)
                .doesNotHaveDuplicates();
        assertThat(jobs).allMatch(job -> job.entries().size() % size == 0);
        assertThat(jobs.get(jobs.size() - 1).entries()).hasSize(size);
    }
}
