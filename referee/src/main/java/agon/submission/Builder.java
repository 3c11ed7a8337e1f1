package agon.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.arena.Failures;
import agon.clock.Timekeeper;
import agon.process.Child;
import agon.process.Command;
import agon.process.Launch;
import agon.process.PythonPackage;
import agon.sandbox.FileCache;
import agon.sandbox.Sandbox;
import agon.sandbox.Workload;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.thread.Daemons;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Builds one submission in its sandbox, and keeps the result in the cache. A build can write to no disk, so it hands back
 * its folder as a tar on stdout, which is read with the same suspicion as a student's zip.
 */
final class Builder {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    /** A compiler needs more than most bots do. */
    private static final long LEAST_MEMORY_BYTES = 1L << 30;

    private static final long SCRATCH_BYTES = 64L << 20;
    private static final long SCRATCH_BYTES_OF_BUILD = 256L << 20;
    private static final long MILLIS_BETWEEN_LOOKS = 20;

    private static final String SCRIPT = "(cd \"./$1\" && shift && exec \"$@\") >&2 </dev/null && exec tar -chf - .";
    private static final String FILES = "files/";
    private static final String LOG = "log";

    private static final ExecutorService THREADS =
            Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), Daemons.named("build"));

    private static final Map<Submission, CompletableFuture<Built>> UNDER_WAY = new ConcurrentHashMap<>();

    /** @param launch null if the build failed */
    record Built(@Nullable Launch launch, String log) {
        Launch launchOrRefuse() {
            if (launch == null) {
                throw new BadInput(log);
            }
            return launch;
        }
    }

    private final Submission submission;
    private final Sandbox sandbox;
    private final Duration timeLimit;

    Builder(Submission submission, Duration timeLimit) {
        this.submission = submission;
        this.sandbox = submission.sandbox();
        this.timeLimit = timeLimit;
    }

    /** A failure is not kept, since a compiler may be installed before the next try. */
    static CompletableFuture<Built> start(Submission submission) {
        CompletableFuture<Built> built = UNDER_WAY.computeIfAbsent(
                submission,
                first -> CompletableFuture.supplyAsync(new Builder(submission, TIME_LIMIT)::build, THREADS));
        return built.whenComplete((result, failure) -> UNDER_WAY.remove(submission, built));
    }

    Built build() {
        sandbox.require();
        try {
            Bundle files = Bundle.unzip(submission.zip());
            Recipe recipe = recipe(files);
            if (sandbox.isOff() && recipe.needsShell() && Command.onPath("sh").isEmpty()) {
                throw new BadInput("its commands need sh on the PATH. On Windows, that comes with Git for Windows");
            }
            // What a trusted build or program has touched is never given to a sandbox.
            String terms = recipe + sandbox.mode() + Runtime.version().feature() + System.getProperty("os.arch");
            String name = submission.fingerprint() + "-"
                    + DigestUtils.sha256Hex(terms).substring(0, 16);
            Path built = FileCache.folder(name);
            if (!Files.isDirectory(built)) {
                FileCache.store(name, make(files, recipe));
            }
            Path folder = built.resolve(FILES);
            long room = FileUtils.sizeOfDirectory(folder.toFile()) + files.diskBytes() + SCRATCH_BYTES;
            return new Built(
                    sandbox.launch(new Workload(recipe.run(), folder, recipe.folder(), room, isJava(files))),
                    Files.readString(built.resolve(LOG)));
        } catch (BadInput broken) {
            return new Built(null, String.valueOf(broken.getMessage()));
        } catch (InvalidPathException unwritable) {
            return new Built(null, "this machine can't name the file " + BadInput.quote(unwritable.getInput()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException stopping) {
            throw new CancellationException();
        }
    }

    private Recipe recipe(Bundle files) {
        byte[] refusal = files.files().get(Submission.REFUSAL);
        if (refusal != null) {
            throw new BadInput(Child.printable(new String(refusal, 0, Math.min(refusal.length, 1000), UTF_8)));
        } else if (files.files().isEmpty() || submission.command() == null) {
            return Recipe.of(files);
        }
        return new Recipe("", List.of(), Command.split(submission.command()));
    }

    /** The contents of the built folder in the cache. */
    private Map<String, byte[]> make(Bundle files, Recipe recipe) throws IOException, InterruptedException {
        StringBuilder log = new StringBuilder();
        Bundle result = recipe.build().isEmpty() ? files : run(files, recipe, log);
        if (!sandbox.isOn() && !sandbox.isOff()) {
            // A container sees nothing but this folder.
            PythonPackage.contents().forEach((path, bytes) -> result.put(recipe.folder() + path, bytes));
        }
        Map<String, byte[]> made = new HashMap<>();
        result.files().forEach((path, bytes) -> made.put(FILES + path, bytes));
        made.put(LOG, log.toString().getBytes(UTF_8));
        return made;
    }

    private Bundle run(Bundle files, Recipe recipe, StringBuilder log) throws IOException, InterruptedException {
        Path sources = FileCache.draft(files.files());
        Sandbox roomy = new Sandbox(sandbox.mode(), Math.max(sandbox.memoryBytes(), LEAST_MEMORY_BYTES));
        // A compiler outside a sandbox leaves its results in the folder. So it needs no sh or tar, which Windows lacks.
        boolean isInPlace = sandbox.isOff() && !recipe.needsShell();
        List<String> words =
                new ArrayList<>(isInPlace ? List.of() : List.of("sh", "-c", SCRIPT, "build", recipe.folder()));
        words.addAll(recipe.build());
        long room = files.diskBytes() + SCRATCH_BYTES_OF_BUILD;
        try {
            Child child = Child.start(
                    roomy.launch(new Workload(words, sources, isInPlace ? recipe.folder() : "", room, isJava(files))));
            CompletableFuture<Bundle> output = new CompletableFuture<>();
            Supplier<Bundle> result = isInPlace ? () -> leftIn(sources, child) : () -> Bundle.untar(child.stdout());
            Daemons.start("build-output", () -> output.completeAsync(result, Runnable::run));
            String trouble = await(child, output);
            log.append(Child.printable(child.log())
                    .replaceAll("(?m)^Picked up JAVA_TOOL_OPTIONS.*\\n", "")
                    .strip());
            if (!trouble.isEmpty()) {
                throw new BadInput("the build " + trouble + (log.isEmpty() ? "" : ". It wrote:\n" + log));
            }
            return output.join();
        } finally {
            FileCache.delete(sources);
        }
    }

    /** The folder's files, once the build has closed its stdout by exiting. */
    private static Bundle leftIn(Path folder, Child build) {
        Uncheck.run(() -> IOUtils.consume(build.stdout()));
        return Bundle.copy(folder, "");
    }

    /** Ends the build, and returns what went wrong, or nothing. */
    private String await(Child child, CompletableFuture<Bundle> output) throws InterruptedException {
        child.watchMemory();
        long deadline = Timekeeper.system().now() + timeLimit.toNanos();
        while (child.isAlive()
                && !output.isCompletedExceptionally()
                && Timekeeper.system().now() < deadline) {
            Thread.sleep(MILLIS_BETWEEN_LOOKS);
        }
        boolean isLate = child.isAlive() && !output.isCompletedExceptionally();
        int status = child.end(Duration.ZERO).orElse(0);
        if (isLate) {
            return "took more than " + Durations.format(timeLimit);
        } else if (status != 0) {
            return child.excess().orElse("failed with status " + status);
        }
        return output.thenApply(files -> "")
                .exceptionally(refusal -> "left a folder that is refused: "
                        + Failures.cause(refusal).getMessage())
                .join();
    }

    private static boolean isJava(Bundle files) {
        return files.files().keySet().stream().anyMatch(path -> path.matches("(?s).*\\.(java|class|jar)"));
    }
}
