package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.cli.Agon;
import agon.cli.Main;
import agon.cli.Tools;
import agon.queue.Broker;
import agon.queue.EmbeddedBroker;
import agon.queue.EmbeddedBroker.Endpoint;
import agon.spec.BadInput;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A coordinator in this JVM, and workers in processes of their own. */
class WorkerCommandTest {
    private static final Path HOLDING = Agon.ROOT.resolve("cli/src/test/resources/agon/command/holding.py");
    static final Pattern INVITATION = Pattern.compile("AGON_WORKER_PASSWORD=(\\w+) agon worker (\\S+)\\s");

    @TempDir
    Path folder;

    private final StringWriter remarks = new StringWriter();
    private final List<Process> workers = new ArrayList<>();

    @AfterEach
    void stopTheWorkers() throws InterruptedException {
        for (Process worker : workers) {
            worker.destroyForcibly().waitFor();
        }
    }

    @Test
    void aKeyThatIsNotTheCertificatesIsRefusedAtOnce() throws Exception {
        var one = Tools.certificate(Files.createDirectory(folder.resolve("one")), "IP:127.0.0.1");
        var other = Tools.certificate(Files.createDirectory(folder.resolve("other")), "IP:127.0.0.1");
        Agon.Result result = Agon.run(
                "run",
                "--workers-port",
                0,
                "--tls-cert",
                one.chain(),
                "--tls-key",
                other.key(),
                "--db",
                folder.resolve("a.db"));
        assertThat(result.refusal()).contains("is not the key of");
    }

    @Test
    void aKilledAFrozenAndARefusedWorkerLeaveTheExportAsALocalRunWould() throws Exception {
        Tools.require("python3");
        Tools.Certificate pem = Tools.certificate(folder, "IP:127.0.0.1");
        String[] spread = run(
                "spread.db",
                "--concurrency",
                0,
                "--workers-port",
                0,
                "--tls-cert",
                pem.chain(),
                "--tls-key",
                pem.key());
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(
                () -> Main.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(remarks), spread));
        await(() -> status.isDone() || INVITATION.matcher(remarks.toString()).find());
        assertThat(status).as(remarks.toString()).isNotDone();

        Process refused = start(worker("--ca", pem.chain()).redirectError(ProcessBuilder.Redirect.PIPE));
        Process killed = start(holding("a", worker("--ca", pem.chain(), "--allow-exec")));
        Process frozen = start(holding("b", worker("--ca", pem.chain(), "--allow-exec", "--lease", "3s")));
        await(() -> Files.exists(folder.resolve("a")) && Files.exists(folder.resolve("b")));
        killed.destroyForcibly();
        assertThat(Tools.run("sh", "-c", "kill -s STOP " + frozen.pid())).isZero();
        assertThat(new String(refused.getErrorStream().readAllBytes(), UTF_8)).contains("only with --allow-exec");
        assertThat(refused.waitFor()).isEqualTo(2);
        start(worker("--ca", pem.chain(), "--allow-exec"));

        Agon.run((Object[]) run("local.db")).ok();
        assertThat(status.join()).as(remarks.toString()).isZero();
        assertThat(export("spread.db")).hasLineCount(20).isEqualTo(export("local.db"));
        assertThat(Agon.run("logs", 1, "--db", folder.resolve("spread.db")).ok())
                .contains("considering")
                .isEqualTo(
                        Agon.run("logs", 1, "--db", folder.resolve("local.db")).ok());
    }

    @Test
    void everyCertificateOfABundleIsTrustedAndATlsFailureIsToldAsOne() throws Exception {
        var real = Tools.certificate(Files.createDirectory(folder.resolve("real")), "IP:127.0.0.1");
        var other = Tools.certificate(Files.createDirectory(folder.resolve("other")), "DNS:other.example");
        Path bundle = Files.writeString(
                folder.resolve("bundle.pem"), Files.readString(other.chain()) + Files.readString(real.chain()));
        try (var secure = new EmbeddedBroker(new Endpoint("127.0.0.1", 0, real.chain(), real.key()), "x");
                var plain = new EmbeddedBroker(new Endpoint("127.0.0.1", 0, null, null), "x")) {
            logIn("tls", secure, bundle);
            assertThatThrownBy(() -> logIn("tls", secure, other.chain()))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("has a certificate that is unknown");
            assertThatThrownBy(() -> logIn("tcp", secure, null)).hasMessageContaining("should start with tls://");
            assertThatThrownBy(() -> logIn("tls", plain, bundle)).hasMessageContaining("the TLS handshake failed");
        }
    }

    private static void logIn(String scheme, EmbeddedBroker broker, Path trusted) throws Exception {
        String url = scheme + "://127.0.0.1:" + broker.port();
        try (var connection = Broker.at(url, "x", trusted, Broker.USUAL_LEASE).connect()) {
            connection.session(false).close();
        }
    }

    @Test
    void optionsThatCannotWorkAreRefused() {
        Path database = folder.resolve("agon.db");
        assertThat(Agon.run("run", "--db", database, "--concurrency", 0).refusal())
                .contains("--workers-port");
        assertThat(Agon.run("run", "--db", database, "--workers-port", 0, "--broker", "tcp://127.0.0.1:1")
                        .refusal())
                .contains("only one");
        assertThat(Agon.run("run", "--db", database, "--workers-port", 0, "--tls-cert", HOLDING, "--tls-key", HOLDING)
                        .refusal())
                .contains("PEM");
        assertThat(Agon.run("worker", "tcp://127.0.0.1:1").refusal()).contains("AGON_WORKER_PASSWORD");
        assertThat(database).doesNotExist();
    }

    private String[] run(String database, Object... more) {
        Stream<Object> usual = Stream.of(
                "run",
                "--db",
                folder.resolve(database),
                "--game",
                "isolation:size=5x5,slip=0.1",
                "--rounds",
                10,
                "--seed",
                7,
                "--move-time",
                "100s",
                "-a",
                "expectimax:nodes=500",
                "-a",
                "exec:python3 '" + HOLDING + "'");
        return Stream.concat(usual, Stream.of(more)).map(String::valueOf).toArray(String[]::new);
    }

    private ProcessBuilder worker(Object... more) {
        MatchResult invitation =
                INVITATION.matcher(remarks.toString()).results().findFirst().orElseThrow();
        ProcessBuilder worker = Agon.process(
                Stream.concat(Stream.of("worker", invitation.group(2), "--concurrency", 1), Stream.of(more))
                        .toArray());
        worker.environment().put("AGON_WORKER_PASSWORD", invitation.group(1));
        return worker.redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    private ProcessBuilder holding(String sign, ProcessBuilder worker) {
        worker.environment().put("HOLD", folder.resolve(sign).toString());
        return worker;
    }

    private Process start(ProcessBuilder worker) throws IOException {
        workers.add(worker.start());
        return workers.get(workers.size() - 1);
    }

    private String export(String database) {
        return Agon.run("export", "--db", folder.resolve(database)).ok();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(10);
        }
    }
}
