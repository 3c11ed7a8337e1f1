package agon.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.match.Entrant;
import agon.process.Command;
import agon.process.Launch;
import agon.sandbox.FileCache;
import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import agon.spec.Spec;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One version of handed-in code, with the terms on which it runs. Its files lie in the {@link FileCache}, and its
 * {@link #spec} says all the rest, so it is stored and sent to workers as any other entrant is.
 *
 * @param fingerprint of its files alone
 * @param command the organiser's, or null if its files tell how to build and run it
 */
public record Submission(
        String fingerprint, Sandbox sandbox, @Nullable String command) {
    /** The only file of a submission whose own files were refused. It holds the reason. */
    static final String REFUSAL = "refused by Agon.txt";

    private static final String SPEC_NAME = "submission";
    private static final String ZIP = "files.zip";

    public static Submission of(Bundle files, Sandbox sandbox) {
        return store(Tidying.tidy(files, List.of()), sandbox, null);
    }

    /**
     * A submission that runs the organiser's command line, and is not built.
     *
     * @param shared files and folders of the organiser's that the command names, by their words. It gets a copy of each.
     */
    public static Submission of(Bundle files, Sandbox sandbox, List<String> command, Map<String, Path> shared) {
        Bundle all = Tidying.tidy(files, command);
        List<String> words = new ArrayList<>(command);
        for (int i = 0; i < words.size(); i++) {
            Path path = shared.get(words.get(i));
            if (path != null) {
                String copy = ".shared/" + i + "/" + path.getFileName();
                Bundle.copy(path, copy).files().forEach(all::put);
                words.set(i, "./" + copy);
            }
        }
        return store(all, sandbox, Command.join(words));
    }

    /** Stands for files that could not be read, so that their author keeps a row. Its build fails with this reason. */
    public static Submission refused(String reason, Sandbox sandbox) {
        Bundle note = new Bundle();
        note.put(REFUSAL, reason.getBytes(UTF_8));
        return store(note, sandbox, null);
    }

    /** Reads what {@link #spec} wrote. It is empty for a spec of another kind. */
    public static Optional<Submission> of(Spec spec) {
        if (!spec.name().equals(SPEC_NAME)) {
            return Optional.empty();
        }
        List<String> words = Command.split(spec.argument());
        if (words.isEmpty() || !words.get(0).matches("[0-9a-f]{16}")) {
            throw new BadInput("submissions are entered with agents-from");
        }
        Sandbox sandbox = new Sandbox(
                Sandbox.parseMode(option(words, "sandbox=").orElse(Sandbox.USUAL.mode())),
                Sandbox.parseMemory(option(words, "memory=").orElse(Sandbox.USUAL.memory())));
        return Optional.of(
                new Submission(words.get(0), sandbox, option(words, "run=").orElse(null)));
    }

    /** How any program is started, once it is built. It fails with {@link BadInput} if the program can't be. */
    public static CompletableFuture<Launch> launch(Entrant program) {
        try {
            return of(program.spec())
                    .map(submission -> Builder.start(submission).thenApply(Builder.Built::launchOrRefuse))
                    .orElseGet(() -> CompletableFuture.completedFuture(
                            Launch.trusted(Command.of(program.spec(), program.origin()))));
        } catch (BadInput mistake) {
            return CompletableFuture.failedFuture(mistake);
        }
    }

    /** The same code in another sandbox. */
    public Submission in(Sandbox other) {
        return new Submission(fingerprint, other, command);
    }

    public Spec spec() {
        List<String> words =
                new ArrayList<>(List.of(fingerprint, "memory=" + sandbox.memory(), "sandbox=" + sandbox.mode()));
        if (command != null) {
            words.add("run=" + command);
        }
        return new Spec(SPEC_NAME, Command.join(words));
    }

    /** Builds it in its sandbox, unless that has been done. The future fails only for trouble of Agon's own. */
    public CompletableFuture<BuildResult> build() {
        return Builder.start(this).thenApply(built -> new BuildResult(built.launch() != null, built.log()));
    }

    /** Whether it runs in Agon's own sandbox, with no runtime but those on the PATH, and so is safe whoever chose it. */
    public boolean isContained() {
        return sandbox.isOn()
                && (command == null
                        || Command.split(command).stream().limit(1).noneMatch(program -> program.startsWith("/")));
    }

    public boolean isCached() {
        return Files.isDirectory(FileCache.folder(fingerprint));
    }

    /** Its files, as {@link #restore} takes them. */
    public byte[] zip() {
        return zip(0, Bundle.MOST_BYTES);
    }

    /** A piece of the same. */
    public byte[] zip(long offset, int mostBytes) {
        try (InputStream in = Files.newInputStream(FileCache.folder(fingerprint).resolve(ZIP))) {
            in.skipNBytes(offset);
            return in.readNBytes(mostBytes);
        } catch (IOException gone) {
            throw new UncheckedIOException("the cache has lost " + FileCache.folder(fingerprint), gone);
        }
    }

    /** Puts its files in the cache again, or in another machine's. It throws {@link BadInput} if they are other files. */
    public void restore(byte[] zip) {
        if (!equals(store(Bundle.unzip(zip), sandbox, command))) {
            throw new BadInput("these are not the files of the submission " + fingerprint);
        }
    }

    private static Submission store(Bundle files, Sandbox sandbox, @Nullable String command) {
        Submission submission = new Submission(FileCache.fingerprint(files.files()), sandbox, command);
        if (!submission.isCached()) {
            byte[] zip = files.zip();
            Bundle.requireSmall(zip.length);
            FileCache.store(submission.fingerprint, Map.of(ZIP, zip));
        }
        return submission;
    }

    private static Optional<String> option(List<String> words, String key) {
        return words.stream()
                .filter(word -> word.startsWith(key))
                .map(word -> word.substring(key.length()))
                .findFirst();
    }
}
