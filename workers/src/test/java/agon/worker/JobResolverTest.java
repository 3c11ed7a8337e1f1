package agon.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.agent.Catalog;
import agon.clock.TimeControl;
import agon.fingerprint.Fingerprinter;
import agon.game.Game;
import agon.game.Moves;
import agon.job.Build;
import agon.job.Job;
import agon.job.PlayedMatch;
import agon.json.Json;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobResolverTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Build BUILD = new Build("1.0", Map.of("mine.jar", "aa"));
    private static final TimeControl CLOCK = TimeControl.clock(Duration.ofSeconds(3), Duration.ofMillis(7));

    @TempDir
    Path coordinator;

    @TempDir
    Path worker;

    @Test
    void weightsAreFoundAtTheSamePathOrInTheWorkersFolderAndMustBeTheSame() throws IOException {
        Path theirs = Files.writeString(coordinator.resolve("net.bin"), "weights");
        byte[] job = job("expectimax:eval=ntuple,weights=" + theirs);
        assertThat(entrant(job, false).spec().argument()).endsWith(theirs.toString());
        assertThat(entrant(job, false).time()).isEqualTo(CLOCK);

        Files.delete(theirs);
        assertThatThrownBy(() -> entrant(job, false)).hasMessageContainingAll("lacks the file", "net.bin");
        Path ours = Files.writeString(worker.resolve("net.bin"), "older weights");
        assertThatThrownBy(() -> entrant(job, false)).hasMessageContaining(ours + " differs");
        Files.writeString(ours, "weights");
        assertThat(entrant(job, false).spec().argument()).endsWith(ours.toString());
    }

    @Test
    void aProgramNeedsPermissionAndTheSameScript() throws IOException {
        Path script = Files.writeString(coordinator.resolve("my bot.py"), "import helper");
        Path helper = Files.writeString(coordinator.resolve("helper.py"), "new");
        byte[] job = job("exec:python3 'my bot.py' --fast");
        assertThatThrownBy(() -> entrant(job, false)).hasMessageContaining("--allow-exec");
        assertThat(entrant(job, true).origin().folder()).isEqualTo(coordinator);

        Files.delete(script);
        Files.delete(helper);
        Files.writeString(worker.resolve("helper.py"), "new");
        Files.delete(coordinator);
        Files.writeString(worker.resolve("my bot.py"), "older");
        assertThatThrownBy(() -> entrant(job, true)).hasMessageContaining("my bot.py differs");
        Files.writeString(worker.resolve("my bot.py"), "import helper");
        assertThat(entrant(job, true).origin().folder()).isEqualTo(worker);
        Files.writeString(worker.resolve("helper.py"), "older");
        assertThatThrownBy(() -> entrant(job, true)).hasMessageContainingAll("'a'", "helper.py differs");
    }

    @Test
    void aGamesRulesNeedPermissionAndTheSameFilesAndMayLieElsewhere() throws IOException {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "python3"))));
        Path theirs = Files.copy(Path.of("../examples/games/isola.py"), coordinator.resolve("isola.py"));
        Game game = CATALOG.games().get("exec:python3 isola.py", new Origin(coordinator));
        Entrant random = new Entrant("a", Spec.parse("random"), Origin.HERE, TimeControl.NONE);
        List<Integer> opening = Moves.numbers(game, null, List.of("c1", "g7"));
        Setup setup = new Setup(1, game, null, opening, 2, OptionalLong.of(3), List.of(random, random));
        Job job = Job.of(BUILD, List.of(setup), new Fingerprinter());
        byte[] json = Json.write(job).getBytes(UTF_8);
        assertThatThrownBy(() -> entrant(json, false)).hasMessageContaining("--allow-exec");
        Job undeclared = new Job(BUILD, job.files(), job.game(), null, job.players(), job.matches());
        assertThatThrownBy(() -> entrant(Json.write(undeclared).getBytes(UTF_8), true))
                .hasMessageContaining("over the network");

        Path ours = Files.move(theirs, worker.resolve("isola.py"));
        Files.delete(coordinator);
        Setup there = new JobResolver(CATALOG, BUILD, true, worker).accept(json).get(0);
        try (LocalArena arena = new LocalArena(CATALOG, 1)) {
            MatchRecord played = arena.play(there).join();
            assertThat(PlayedMatch.of(there.game(), played)
                            .replay(setup)
                            .orElseThrow()
                            .scores())
                    .isEqualTo(played.scores());
        }
        Files.writeString(ours, "# changed");
        assertThatThrownBy(() -> entrant(json, true)).hasMessageContaining("isola.py differs");
    }

    @Test
    void eachDifferenceInPlugInsIsNamedButTheirFileNamesDoNotMatter() {
        assertThat(new Build("1.0", Map.of("copy.jar", "aa")).differenceFrom(BUILD))
                .isEmpty();
        assertThat(new Build("1.0", Map.of("mine.jar", "bb")).differenceFrom(BUILD))
                .contains("its plug-in mine.jar differs from the coordinator's");
        assertThat(new Build("1.0", Map.of("other.jar", "bb")).differenceFrom(BUILD))
                .contains("it lacks the plug-in mine.jar; the coordinator lacks its plug-in other.jar");
    }

    private byte[] job(String spec) {
        Entrant entrant = new Entrant("a", Spec.parse(spec), new Origin(coordinator), CLOCK);
        Setup setup = new Setup(1, CATALOG.game("2048"), null, List.of(), 2, OptionalLong.of(3), List.of(entrant));
        return Json.write(Job.of(BUILD, List.of(setup), new Fingerprinter())).getBytes(UTF_8);
    }

    private Entrant entrant(byte[] job, boolean allowsPrograms) throws IOException {
        return new JobResolver(CATALOG, BUILD, allowsPrograms, worker)
                .accept(job)
                .get(0)
                .seats()
                .get(0);
    }
}
