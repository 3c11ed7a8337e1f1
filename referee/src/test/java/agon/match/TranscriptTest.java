package agon.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TranscriptTest {
    @Property(tries = 100, seed = "1")
    void givesBackWhatWasAdded(@ForAll("plies") List<Ply> plies) {
        Transcript transcript = new Transcript();
        plies.forEach(transcript::add);

        assertThat(transcript.plies()).isEqualTo(plies);
    }

    @Provide
    Arbitrary<List<Ply>> plies() {
        return Combinators.combine(
                        Arbitraries.integers(),
                        Arbitraries.integers().between(Ply.NOBODY, 3),
                        Arbitraries.longs(),
                        Arbitraries.integers(),
                        Arbitraries.doubles().withSpecialValue(Double.NaN),
                        Arbitraries.longs())
                .as(Ply::new)
                .list()
                .ofMaxSize(100);
    }

    @Test
    void theOpeningEndsAtTheFirstChoice() {
        Transcript transcript = new Transcript();
        List.of(Ply.given(5), Ply.given(6), new Ply(7, 0, 1, 0, 0, 0), Ply.given(8))
                .forEach(transcript::add);

        assertThat(transcript.openingLength()).isEqualTo(2);
    }

    @Test
    void anotherThreadSeesOnlyWholePlies() {
        int count = 200_000;
        Transcript transcript = new Transcript();
        var writing =
                CompletableFuture.runAsync(() -> IntStream.range(0, count).forEach(i -> transcript.add(numbered(i))));

        while (!writing.isDone()) {
            int last = transcript.length() - 1;
            if (last >= 0) {
                assertThat(transcript.ply(last)).isEqualTo(numbered(last));
            }
        }
        assertThat(transcript.length()).isEqualTo(count);
    }

    private static Ply numbered(int i) {
        return new Ply(i, i % 2, i, i, i, i);
    }
}
