package agon.coordinator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.job.Build;
import agon.job.JobResult;
import agon.job.PlayedMatch;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Setup;
import agon.queue.Broker;
import agon.queue.EmbeddedBroker;
import agon.queue.Queues;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.worker.JobConsumer;
import agon.worker.JobResolver;
import agon.worker.Worker;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.apache.activemq.artemis.api.config.ActiveMQDefaultConfiguration;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A real broker on loopback, with workers as threads. */
class CoordinatorTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game TIC_TAC_TOE = CATALOG.game("tictactoe");
    private static final Build BUILD = new Build("1.0", Map.of());
    private static final String PASSWORD = "open sesame";

    private final LocalArena local = new LocalArena(CATALOG, 1);
    private final List<Worker> workers = new ArrayList<>();
    private EmbeddedBroker embedded;
    private Coordinator coordinator;

    @BeforeEach
    void start() throws IOException {
        embedded = new EmbeddedBroker(new EmbeddedBroker.Endpoint("127.0.0.1", 0, null, null), PASSWORD);
        coordinator = new Coordinator(embedded.inProcess(), BUILD);
    }

    @AfterEach
    void stop() {
        workers.forEach(Worker::stop);
        coordinator.close();
        embedded.close();
        local.close();
    }

    @Test
    void aWorkerPlaysShortAndLongMatchesOfAnyGameAsThisMachineWould() {
        List<Setup> setups = new ArrayList<>(setups(TIC_TAC_TOE, "random", 300));
        setups.addAll(setups(CATALOG.game("isolation:players=3,slip=0.1"), "random", 20));
        setups.addAll(setups(CATALOG.game("2048"), "expectimax:depth=1", 6));
        var unused = work(BUILD, 2);
        assertThat(outcomes(coordinator, setups)).isEqualTo(outcomes(local, setups));
    }

    @Test
    void theCoordinatorsOwnCoresNeedNoWorker() throws IOException {
        List<Setup> setups = setups(TIC_TAC_TOE, "random", 20);
        JobConsumer own = new JobConsumer("here", embedded.inProcess(), coordinator.ownCores(local), 1);
        try (own) {
            assertThat(outcomes(coordinator, setups)).isEqualTo(outcomes(local, setups));
        }
    }

    @Test
    void twoRunsCanShareABrokerAndTheJobsOfOneThatEndedAreDropped() throws IOException {
        CompletableFuture<MatchRecord> dropped =
                coordinator.play(setups(TIC_TAC_TOE, "exec:false", 1).get(0));
        try (Broker.Connection connection = broker(PASSWORD).connect()) {
            take(connection.session(true));
        } catch (ActiveMQException unexpected) {
            throw new AssertionError(unexpected);
        }
        coordinator.close();
        try (Coordinator one = new Coordinator(broker(PASSWORD), BUILD);
                Coordinator other = new Coordinator(broker(PASSWORD), BUILD)) {
            var unused = work(BUILD, 1);
            List<Setup> setups = setups(TIC_TAC_TOE, "random", 10);
            assertThat(outcomes(one, setups)).isEqualTo(outcomes(other, setups));
        }
        assertThat(dropped).isCancelled();
    }

    @Test
    void refusedWorkersCostAJobNoneOfItsAttempts() {
        CompletableFuture<MatchRecord> match =
                coordinator.play(setups(TIC_TAC_TOE, "random", 1).get(0));
        for (int i = 0; i <= EmbeddedBroker.MOST_ATTEMPTS; i++) {
            assertThatThrownBy(work(new Build("2.0", Map.of()), 1)::join)
                    .cause()
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("its version is 2.0, and the coordinator's is 1.0");
        }
        var unused = work(BUILD, 1);
        assertThat(match.join().faults()).isEmpty();
    }

    @Test
    void aJobThatKeepsFailingFailsItsMatchWithTheCause() {
        CompletableFuture<MatchRecord> match =
                coordinator.play(setups(TIC_TAC_TOE, "nonesuch", 1).get(0));
        for (int i = 0; i < EmbeddedBroker.MOST_ATTEMPTS; i++) {
            var unused = work(BUILD, 1);
        }
        assertThatThrownBy(match::join).hasMessageContainingAll("keeps failing", "worker w failed", "unknown agent");
    }

    @Test
    void aReportThatBreaksTheRulesIsNeverAResult() throws Exception {
        Setup setup = setups(TIC_TAC_TOE, "random", 1).get(0);
        CompletableFuture<MatchRecord> match = coordinator.play(setup);
        PlayedMatch honest = PlayedMatch.of(local.play(setup).join());
        PlayedMatch cutShort = new PlayedMatch(honest.choices().subList(0, 2), List.of(), 0);
        report(cutShort, honest);
        assertThatThrownBy(match::join).hasMessageContaining("as worker liar sent it, doesn't follow the rules");
    }

    @Test
    void aSecondReportOfOneJobChangesNothing() throws Exception {
        List<Setup> setups = setups(TIC_TAC_TOE, "random", 2);
        CompletableFuture<MatchRecord> match = coordinator.play(setups.get(0));
        MatchRecord first = local.play(setups.get(0)).join();
        report(PlayedMatch.of(first), PlayedMatch.of(local.play(setups.get(1)).join()));
        assertThat(match.join()).isEqualTo(first);
    }

    @Test
    void onlyThePasswordGetsIn() throws IOException {
        String clusterUser =
                ActiveMQDefaultConfiguration.getDefaultClusterUser().replace("\\", "");
        Broker backDoor = Broker.at(
                "tcp://" + clusterUser + "@127.0.0.1:" + embedded.port(),
                ActiveMQDefaultConfiguration.getDefaultClusterPassword(),
                null,
                Broker.USUAL_LEASE);
        for (Broker broker : List.of(broker("open barley"), backDoor)) {
            try (Broker.Connection connection = broker.connect()) {
                assertThatThrownBy(() -> connection.session(true))
                        .isInstanceOfAny(BadInput.class, ActiveMQException.class);
            }
        }
    }

    @Test
    void aPortThatIsTakenIsBadInput() {
        assertThatThrownBy(() ->
                        new EmbeddedBroker(new EmbeddedBroker.Endpoint("127.0.0.1", embedded.port(), null, null), "x"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("can't listen for workers");
    }

    @Test
    void losingTheBrokerFailsTheMatchesThatAreOut() throws IOException {
        try (Coordinator remote = new Coordinator(broker(PASSWORD), BUILD)) {
            CompletableFuture<MatchRecord> match =
                    remote.play(setups(TIC_TAC_TOE, "random", 1).get(0));
            embedded.close();
            assertThatThrownBy(match::join).hasCauseInstanceOf(IOException.class);
        }
    }

    /** Takes one job as a worker would, and sends a report of it for each of these. */
    private void report(PlayedMatch... versions) throws IOException, ActiveMQException {
        try (Broker.Connection connection = broker(PASSWORD).connect()) {
            ClientSession session = connection.session(true);
            ClientMessage job = take(session);
            assertThat(new String(Queues.body(job), UTF_8)).startsWith("{\"build\":{\"version\":\"1.0\"");
            String run = job.getStringProperty(Queues.RUN);
            for (PlayedMatch played : versions) {
                JobResult report = new JobResult("liar", null, 1, List.of(played));
                session.createProducer(Queues.reports(run))
                        .send(Queues.message(session, run, job.getLongProperty(Queues.JOB), report));
            }
            job.acknowledge();
            session.commit();
        }
    }

    private static ClientMessage take(ClientSession session) throws ActiveMQException {
        session.start();
        return session.createConsumer(Queues.JOBS).receive();
    }

    private CompletableFuture<Void> work(Build build, int cores) {
        Worker worker = new Worker("w", broker(PASSWORD), new JobResolver(CATALOG, build, false, Path.of("")), cores);
        workers.add(worker);
        return CompletableFuture.runAsync(worker::run, task -> new Thread(task).start());
    }

    private Broker broker(String password) {
        return Broker.at("tcp://127.0.0.1:" + embedded.port(), password, null, Duration.ofMinutes(1));
    }

    private static List<Setup> setups(Game game, String agent, int count) {
        Entrant entrant = new Entrant("a", Spec.parse(agent), Origin.HERE, TimeControl.NONE);
        List<Entrant> seats = Collections.nCopies(game.seats(), entrant);
        return LongStream.range(0, count)
                .mapToObj(id -> new Setup(id, game, null, List.of(), id, OptionalLong.of(id), seats))
                .toList();
    }

    /** Everything but the times. */
    private static List<?> outcomes(Arena arena, List<Setup> setups) {
        return setups.stream().map(arena::play).toList().stream()
                .map(CompletableFuture::join)
                .map(record -> List.of(
                        record.plies().stream()
                                .map(ply -> new Ply(ply.move(), ply.seat(), 0, ply.depth(), ply.value(), ply.nodes()))
                                .toList(),
                        record.scores(),
                        record.milestone()))
                .toList();
    }
}
