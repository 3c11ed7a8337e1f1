package agon.coordinator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.clock.TimeControl;
import agon.game.Game;
import agon.job.Build;
import agon.job.Challenge;
import agon.job.JobResult;
import agon.job.PlayedMatch;
import agon.json.Json;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Setup;
import agon.queue.Broker;
import agon.queue.EmbeddedBroker;
import agon.queue.Envelope;
import agon.queue.Envelope.Kind;
import agon.queue.Queues;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.worker.JobConsumer;
import agon.worker.JobContext;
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
import java.util.concurrent.CopyOnWriteArrayList;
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
    private Broker broker;
    private Coordinator coordinator;

    @BeforeEach
    void start() throws IOException {
        embedded = new EmbeddedBroker(new EmbeddedBroker.Endpoint("127.0.0.1", 0, null, null), PASSWORD);
        broker = broker(PASSWORD);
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
        try (Broker.Connection connection = broker.connect()) {
            receive(connection.session(true), Queues.JOBS);
        } catch (ActiveMQException unexpected) {
            throw new AssertionError(unexpected);
        }
        coordinator.close();
        try (Coordinator one = new Coordinator(broker, BUILD);
                Coordinator other = new Coordinator(broker, BUILD)) {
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
        PlayedMatch honest = PlayedMatch.of(TIC_TAC_TOE, local.play(setup).join());
        PlayedMatch cutShort = new PlayedMatch(honest.choices().subList(0, 2), List.of(), 0, List.of(), List.of());
        report(take(), cutShort, honest);
        assertThatThrownBy(match::join).hasMessageContaining("as worker liar sent it, doesn't follow the rules");
    }

    @Test
    void aSecondReportOfOneJobChangesNothing() throws Exception {
        List<Setup> setups = setups(TIC_TAC_TOE, "random", 2);
        List<CompletableFuture<MatchRecord>> matches =
                setups.stream().map(coordinator::play).toList();
        MatchRecord first = local.play(setups.get(0)).join();
        MatchRecord second = local.play(setups.get(1)).join();
        assertThat(first.plies()).isNotEqualTo(second.plies());
        Envelope firstJob = take();
        Envelope secondJob = take();

        // The repeat holds a legal match, so it would be believed if it were taken for the job that is still out.
        report(firstJob, PlayedMatch.of(TIC_TAC_TOE, first), PlayedMatch.of(TIC_TAC_TOE, first));
        report(secondJob, PlayedMatch.of(TIC_TAC_TOE, second));

        assertThat(matches.stream().map(CompletableFuture::join)).containsExactly(first, second);
    }

    @Test
    void aResultCountsOnlyIfItIsSealedWithThePasswordForThisRun() throws Exception {
        List<Setup> setups = setups(TIC_TAC_TOE, "random", 2);
        CompletableFuture<MatchRecord> match = coordinator.play(setups.get(0));
        MatchRecord honest = local.play(setups.get(0)).join();
        JobResult lie = new JobResult(
                "liar",
                null,
                1,
                List.of(PlayedMatch.of(TIC_TAC_TOE, local.play(setups.get(1)).join())));
        Envelope job = take();

        String queue = Queues.reports(job.run());
        send(queue, Envelope.of(Kind.RESULT, job.run(), job.job(), lie), broker("open barley"));
        send(queue, Envelope.of(Kind.RESULT, "an earlier run", job.job(), lie), broker);
        report(job, PlayedMatch.of(TIC_TAC_TOE, honest));

        assertThat(match.join()).isEqualTo(honest);
    }

    @Test
    void aJobThatIsNotSealedWithThePasswordIsNeverRead() throws Exception {
        Setup setup = setups(TIC_TAC_TOE, "random", 1).get(0);
        CompletableFuture<MatchRecord> match = coordinator.play(setup);
        Envelope job = take();
        send(Queues.JOBS, new Envelope(Kind.JOB, job.run(), 77, job.json()), broker("open barley"));
        send(Queues.JOBS, new Envelope(Kind.RESULT, job.run(), 78, job.json()), broker);
        send(Queues.JOBS, job, broker);
        Recorder recorder = new Recorder(coordinator.ownCores(local));

        // Each core rests after a bad job, and there are enough of them that the good one needn't wait.
        JobConsumer consumer = new JobConsumer("w", broker, recorder, 12);
        try (consumer) {
            assertThat(match.join().faults()).isEmpty();
        }
        assertThat(recorder.jobs).containsExactly(job.job());
    }

    @Test
    void aRecordedJobIsNotPlayedOnceItsCoordinatorHasGone() throws Exception {
        var unused = coordinator.play(setups(TIC_TAC_TOE, "random", 1).get(0));
        Envelope job = take();
        Recorder recorder = new Recorder(coordinator.ownCores(local));
        coordinator.close();
        try (Broker.Connection connection = broker.connect()) {
            // This stands in for the coordinator, and has nothing but what it recorded: an old job and an old proof.
            ClientSession session = connection.session(false);
            session.createQueue(Queues.named(Queues.reports(job.run())));
            send(Queues.JOBS, job, broker);
            try (JobConsumer consumer = new JobConsumer("w", broker, recorder, 1)) {
                Envelope asked = Envelope.open(receive(session, Queues.reports(job.run())), broker)
                        .orElseThrow();
                String worker =
                        Json.MAPPER.readValue(asked.json(), Challenge.class).worker();
                send(
                        Queues.proofs(worker),
                        Envelope.of(Kind.PROOF, job.run(), 0, new Challenge(worker, "old")),
                        broker);
                consumer.over().join();
            }
        }
        assertThat(recorder.jobs).isEmpty();
    }

    @Test
    void theLoginAloneShowsNothingOfAJob() throws Exception {
        var unused = coordinator.play(
                setups(TIC_TAC_TOE, "exec:bot --key hunter2", 1).get(0));
        try (Broker.Connection connection = broker.connect()) {
            ClientMessage job = receive(connection.session(true), Queues.JOBS);
            byte[] body = new byte[job.getBodySize()];
            job.getBodyBuffer().readBytes(body);
            assertThat(new String(body, UTF_8)).isNotEmpty().doesNotContain("hunter2");
        }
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
        try (Coordinator remote = new Coordinator(broker, BUILD)) {
            CompletableFuture<MatchRecord> match =
                    remote.play(setups(TIC_TAC_TOE, "random", 1).get(0));
            embedded.close();
            assertThatThrownBy(match::join).hasCauseInstanceOf(IOException.class);
        }
    }

    /** Takes one job off the queue, as a worker would. */
    private Envelope take() throws IOException, ActiveMQException {
        try (Broker.Connection connection = broker.connect()) {
            ClientSession session = connection.session(true);
            ClientMessage message = receive(session, Queues.JOBS);
            Envelope job = Envelope.open(message, broker).orElseThrow();
            message.acknowledge();
            session.commit();
            return job;
        }
    }

    private void report(Envelope job, PlayedMatch... versions) throws IOException, ActiveMQException {
        for (PlayedMatch played : versions) {
            JobResult result = new JobResult("liar", null, 1, List.of(played));
            send(Queues.reports(job.run()), Envelope.of(Kind.RESULT, job.run(), job.job(), result), broker);
        }
    }

    private void send(String queue, Envelope envelope, Broker sealer) throws IOException, ActiveMQException {
        try (Broker.Connection connection = broker.connect()) {
            ClientSession session = connection.session(true);
            session.createProducer(queue).send(envelope.seal(session, sealer));
            session.commit();
        }
    }

    private static ClientMessage receive(ClientSession session, String queue) throws ActiveMQException {
        session.start();
        return session.createConsumer(queue).receive();
    }

    /** Notes the number of each job that is read. */
    private record Recorder(JobContext real, List<Long> jobs) implements JobContext {
        Recorder(JobContext real) {
            this(real, new CopyOnWriteArrayList<>());
        }

        @Override
        public List<Setup> setups(long job, byte[] json) throws IOException {
            jobs.add(job);
            return real.setups(job, json);
        }

        @Override
        public Arena arena(String run) {
            return real.arena(run);
        }
    }

    private CompletableFuture<Void> work(Build build, int cores) {
        Worker worker = new Worker("w", broker, new JobResolver(CATALOG, build, false, Path.of("")), cores);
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
