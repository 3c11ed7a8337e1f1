package agon.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.game.Game;
import agon.game.Moves;
import agon.local.LocalArena;
import agon.report.Audience;
import agon.report.Reporter;
import agon.run.Run;
import agon.store.Claim;
import agon.store.Status;
import agon.store.Store;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TunerTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final int NEVER = Integer.MAX_VALUE;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"SPSA, 45", "SPSA, 330", "REGRESSION, 150", "GENETIC, 100"})
    void aResumedTuningPlaysTheSameMatchesAsAnUnbrokenOne(Method method, int stopAfter) {
        try (Store store = Store.open(folder.resolve("agon.db"))) {
            Claim whole = create(store, "isolation:size=5x5", method, "400");
            play(store, whole, 1, NEVER);
            Claim broken = create(store, "isolation:size=5x5", method, "400");
            if (play(store, broken, 2, stopAfter) == Status.INTERRUPTED) {
                play(store, store.tournaments().claim(broken.tournament()), 2, NEVER);
            }
            assertThat(matches(store, broken)).hasSize(400).isEqualTo(matches(store, whole));
            assertThat(spec(store, broken)).isEqualTo(spec(store, whole));
        }
    }

    @ParameterizedTest
    @CsvSource({"isolation:size=3x3", "'isolation:size=4x4,players=3'"})
    void theConfirmationSharesNoOpeningWithTheSearchEvenWhenTheyRunOut(String spec) {
        try (Store store = Store.open(folder.resolve("agon.db"))) {
            Claim claim = create(store, spec, Method.HILL, "600");
            play(store, claim, 2, NEVER);
            Game game = CATALOG.game(spec);
            int plies = store.tournaments().get(claim.tournament()).definition().openingPlies();
            Set<Long> searched = new HashSet<>();
            Set<Long> confirmed = new HashSet<>();
            store.matches().each(claim.tournament(), match -> {
                long key =
                        game.canonicalKey(Moves.reach(game, null, match.moves().subList(0, plies)));
                (match.players().contains(Tuning.TUNED) ? confirmed : searched).add(key);
            });
            assertThat(confirmed).isNotEmpty().doesNotContainAnyElementsOf(searched);
        }
    }

    private static Claim create(Store store, String game, Method method, String budget) {
        Template template = new Template("greedy:eval={-1:-2..2}*own_moves - {0:-2..2}*opp_moves");
        Tuning tuning = new Tuning(template, method, Allowance.parse(budget), null);
        Definition definition = tuning.define(new Draft().set(Key.GAME, game).set(Key.SEED, "1"), CATALOG);
        return new Tunings(store).create(tuning, definition);
    }

    private static Status play(Store store, Claim claim, int concurrency, int stopAfter) {
        try (LocalArena arena = new LocalArena(CATALOG, concurrency)) {
            AtomicInteger stored = new AtomicInteger();
            CompletableFuture<Run> run = new CompletableFuture<>();
            run.complete(new Run(store, claim, CATALOG, arena, result -> {
                if (stored.incrementAndGet() == stopAfter) {
                    run.join().stop();
                }
            }));
            run.join().start();
            return run.join().done().join();
        }
    }

    private static List<String> matches(Store store, Claim claim) {
        List<String> matches = new ArrayList<>();
        store.matches().each(claim.tournament(), match -> matches.add(match.players() + " " + match.moves()));
        return matches;
    }

    private static String spec(Store store, Claim claim) {
        return String.valueOf(new Reporter(store, claim.tournament())
                .report(Audience.ORGANISER)
                .section()
                .fields()
                .get("spec"));
    }
}
