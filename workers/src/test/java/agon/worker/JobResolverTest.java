package agon.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Catalog;
import agon.clock.TimeControl;
import agon.fingerprint.Fingerprinter;
import agon.job.Build;
import agon.job.Job;
import agon.json.Json;
import agon.match.Entrant;
import agon.match.Setup;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
