package agon.upload;

import agon.access.BotNames;
import agon.definition.Submissions;
import agon.handin.ClassReader;
import agon.handin.HandIn;
import agon.ladder.LadderVersions;
import agon.ladder.Ladders;
import agon.roster.Roster;
import agon.spec.Spec;
import agon.store.Store;
import agon.store.StoredVersion;
import agon.store.VersionRows;
import agon.submission.Submission;
import agon.text.Plain;
import agon.thread.Daemons;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads each open ladder's {@code agents-from} again and again, and hands in whatever has changed as a new version. */
final class FolderWatcher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(FolderWatcher.class);
    private static final long LEAST_REST_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** After a reading the thread rests this many times as long, so that a large class takes little of a core. */
    private static final int REST_FACTOR = 20;

    private final Store store;
    private final Ladders ladders;
    private final BiConsumer<VersionRows.NewVersion, Instant> intake;
    private final ScheduledExecutorService thread =
            new ScheduledThreadPoolExecutor(1, Daemons.named("folders"), new ThreadPoolExecutor.DiscardPolicy());

    /** By the authors' keys, what a folder held at the last reading, and what was last handed in from it. */
    private record Folder(ClassReader reader, Map<String, Spec> seen, Map<String, Spec> taken) {}

    private final Map<LadderVersions, Folder> folders = new HashMap<>();
    private String lastComplaint = "";

    FolderWatcher(Store store, Ladders ladders, BiConsumer<VersionRows.NewVersion, Instant> intake) {
        this.store = store;
        this.ladders = ladders;
        this.intake = intake;
    }

    void start() {
        thread.execute(this::readAll);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void readAll() {
        long began = System.nanoTime();
        List<LadderVersions> open = ladders.takingCode();
        folders.keySet().retainAll(open);
        for (LadderVersions ladder : open) {
            try {
                read(ladder);
            } catch (RuntimeException unreadable) {
                String complaint =
                        "The folder of ladder " + ladder.stored().id() + " can't be read: " + unreadable.getMessage();
                if (!complaint.equals(lastComplaint) && !thread.isShutdown()) {
                    LOG.warn("{}", Plain.line(complaint));
                }
                lastComplaint = complaint;
            }
        }
        var unused = thread.schedule(
                this::readAll,
                Math.max(LEAST_REST_NANOS, REST_FACTOR * (System.nanoTime() - began)),
                TimeUnit.NANOSECONDS);
    }

    /** A change counts once two readings agree, since the first may have caught a copy that was half done. */
    private void read(LadderVersions ladder) {
        Folder last = folders.get(ladder);
        ClassReader reader = last != null
                ? last.reader()
                : Submissions.reader(ladder.keys()).map(ClassReader::copyingAll).orElse(null);
        if (reader == null) {
            return;
        }
        Map<String, Spec> taken = last == null ? new HashMap<>() : last.taken();
        Map<String, Spec> now = new HashMap<>();
        Roster roster = store.roster().read();
        for (HandIn found : roster.named(reader.read())) {
            String key = BotNames.key(found.name());
            if (last == null || !last.seen().containsKey(key)) {
                roster.warnings(found.name(), found.receipt()).forEach(warning -> LOG.warn("{}", warning));
            }
            Spec spec = found.spec();
            boolean isSettled = now.putIfAbsent(key, spec) == null
                    && (last == null || spec.equals(last.seen().get(key)));
            if (isSettled && !spec.equals(taken.get(key))) {
                ladder.list(key);
                handIn(ladder, key, found);
                taken.put(key, spec);
            }
        }
        folders.put(ladder, new Folder(reader, now, taken));
    }

    private void handIn(LadderVersions ladder, String key, HandIn found) {
        Submission code = Submission.of(found.spec()).orElseThrow();
        Optional<StoredVersion> last = store.versions().latestFromFolder(ladder.game(), key);
        if (last.filter(version -> version.code().in(code.sandbox()).equals(code))
                .isEmpty()) {
            intake.accept(
                    new VersionRows.NewVersion(ladder.stored().id(), ladder.game(), key, found.name(), false, code, 0),
                    Instant.now());
        }
    }
}
