package agon.upload;

import agon.agent.Catalog;
import agon.definition.Submitted;
import agon.ladder.LadderVersions;
import agon.ladder.Ladders;
import agon.lobby.Friendlies;
import agon.local.LocalArena;
import agon.spec.BadInput;
import agon.spec.Spec;
import agon.store.Store;
import agon.store.StoredVersion;
import agon.store.VersionRows;
import agon.thread.Daemons;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a server's new versions. Each is stored first, then examined, and then entered in the ladders of its game. Every step
 * follows from what is stored, so a restarted server carries on. Any thread but an event loop may call it.
 */
public final class Intake implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Intake.class);
    private static final Duration TO_TRY_AGAIN = Duration.ofSeconds(30);

    /** A client waits a minute for its answer. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(40);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    private final Store store;
    private final Ladders ladders;
    private final TestMatches tests;
    private final Examiner examiner;
    private final VersionQueue queue = new VersionQueue();
    private final ScheduledExecutorService examiners;
    private final FolderWatcher folders;

    public Intake(Store store, Catalog catalog, LocalArena arena, Ladders ladders, Friendlies friendlies) {
        this.store = store;
        this.ladders = ladders;
        tests = new TestMatches(store, catalog, friendlies, arena);
        examiner = new Examiner(store, arena, tests);
        examiners = new ScheduledThreadPoolExecutor(
                arena.concurrency(), Daemons.named("examiner"), new ThreadPoolExecutor.DiscardPolicy());
        folders = new FolderWatcher(store, ladders, this::add);
    }

    /** Carries on with the versions that an earlier server left waiting, and begins to read the ladders' folders. */
    public void start() {
        store.versions().waiting().forEach(this::enqueue);
        folders.start();
    }

    public TestMatches tests() {
        return tests;
    }

    /** The ladders that take uploads now, newest first. */
    public List<LadderVersions> takingUploads() {
        return ladders.takingCode().stream()
                .filter(ladder -> ladder.keys().takesUploads())
                .toList();
    }

    /** The IDs of the ladders that take code or once did, the open ones first. */
    public List<Long> ladders() {
        return Stream.concat(
                        ladders.takingCode().stream()
                                .map(ladder -> ladder.stored().id()),
                        store.versions().ladders().stream())
                .distinct()
                .toList();
    }

    /**
     * The versions that {@code submitted:*} stands for, with their files in the cache. It first waits for those that are being
     * tested, since one that came just before the deadline must play.
     */
    public List<Submitted> submitted(Spec wanted) {
        String game = nearest(wanted);
        long last = waiting(game).mapToLong(StoredVersion::id).max().orElse(0);
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        while (waiting(game).anyMatch(version -> version.id() <= last)) {
            if (System.nanoTime() - deadline > 0) {
                throw new BadInput(waiting(game).count()
                        + " versions have yet to be tested, and submitted:* needs to know which work. Try again soon");
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
        List<StoredVersion> current = store.versions().current(game);
        current.forEach(store.versions()::restore);
        return current.stream()
                .map(version -> new Submitted(version.name(), version.code(), version.version()))
                .toList();
    }

    /** How many versions will be examined before this one. */
    int ahead(StoredVersion version) {
        return queue.ahead(version);
    }

    /** Returns once the version is on the disk. */
    StoredVersion add(VersionRows.NewVersion given, Instant submitted) {
        StoredVersion version = store.versions().add(given, submitted);
        LOG.info(
                "{} handed in version {}",
                BadInput.quote(version.name()),
                version.version().number());
        enqueue(version);
        return version;
    }

    @Override
    public void close() {
        folders.close();
        examiners.shutdownNow();
    }

    /** A final may be played on another board than the ladder was, if it is clear which code is meant. */
    private String nearest(Spec wanted) {
        List<String> variants = store.versions().games().stream()
                .filter(game -> Spec.parse(game).name().equals(wanted.name()))
                .toList();
        if (variants.size() > 1 && !variants.contains(wanted.toString())) {
            throw new BadInput(
                    "submitted:* needs one of the games that code was handed in for: " + String.join(" or ", variants));
        }
        return variants.size() == 1 ? variants.get(0) : wanted.toString();
    }

    private Stream<StoredVersion> waiting(String game) {
        return store.versions().waiting().stream()
                .filter(version -> version.game().equals(game));
    }

    private void enqueue(StoredVersion version) {
        queue.add(version);
        examiners.execute(this::examineNext);
    }

    private void examineNext() {
        queue.take().ifPresent(version -> {
            try {
                ladders.borrowCore(() -> examine(version));
            } finally {
                queue.done(version);
                examiners.execute(this::examineNext);
            }
        });
    }

    private void examine(StoredVersion version) {
        try {
            examiner.examine(version);
            ladders.takingCode().forEach(ladder -> ladder.update(version.key()));
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | RuntimeException trouble) {
            if (!examiners.isShutdown() && store.versions().find(version.id()).isPresent()) {
                LOG.error(
                        "Version {} of {} could not be tested, and will be tried again",
                        version.version().number(),
                        BadInput.quote(version.name()),
                        trouble);
                var unused = examiners.schedule(() -> enqueue(version), TO_TRY_AGAIN.toSeconds(), TimeUnit.SECONDS);
            }
        }
    }
}
