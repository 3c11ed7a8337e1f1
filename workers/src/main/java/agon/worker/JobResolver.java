package agon.worker;

import agon.agent.Catalog;
import agon.fingerprint.Fingerprinter;
import agon.game.Game;
import agon.game.Moves;
import agon.job.Build;
import agon.job.Job;
import agon.json.Json;
import agon.match.Entrant;
import agon.match.Setup;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import agon.submission.Submission;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * What a worker has to play with. It turns a job into set-ups for this machine, or refuses it.
 *
 * @param folder where a file or a program is looked for if this machine has none at the coordinator's path
 */
public record JobResolver(
        Catalog catalog, Build build, boolean allowsPrograms, Path folder, Fingerprinter fingerprinter) {

    public JobResolver(Catalog catalog, Build build, boolean allowsPrograms, Path folder) {
        this(catalog, build, allowsPrograms, folder, new Fingerprinter());
    }

    /** Throws {@link BadInput}, naming the difference, if this machine would not play as the coordinator's does. */
    public List<Setup> accept(byte[] json) throws IOException {
        JsonNode tree = Json.MAPPER.readTree(json);
        // First, since the rest of another version's job may have another shape.
        build.differenceFrom(Json.MAPPER.treeToValue(tree.path("build"), Build.class))
                .ifPresent(difference -> {
                    throw new BadInput(difference);
                });
        Job job = Json.MAPPER.treeToValue(tree, Job.class);
        Game game = game(job);
        List<Entrant> entrants =
                job.players().stream().map(player -> entrant(player, job)).toList();
        return job.matches().stream()
                .map(task -> new Setup(
                        task.id(),
                        game,
                        task.position(),
                        Moves.numbers(game, task.position(), task.opening()),
                        task.seed(),
                        OptionalLong.of(task.chanceSeed()),
                        task.seats().stream().map(entrants::get).toList()))
                .toList();
    }

    private Game game(Job job) {
        if (job.rules() != null) {
            Entrant program = entrant(job.rules(), job);
            return catalog.games().get(program.spec().toString(), program.origin());
        }
        Spec spec = Spec.parse(job.game());
        // A command runs only as the job's rules, where it has been allowed and its files have been compared.
        return spec.name().equals(RulesCommand.EXEC)
                ? catalog.games().get(job.game(), Origin.NETWORK)
                : catalog.games().get(localise(spec, job).toString(), origin(spec, job));
    }

    private Entrant entrant(Job.Player player, Job job) {
        Spec spec = Spec.parse(player.spec());
        if (Entrant.Kind.of(spec) != Entrant.Kind.PROGRAM) {
            return player.entrant(localise(spec, job), origin(spec, job));
        }
        if (!allowsPrograms
                && Submission.of(spec).filter(Submission::isContained).isEmpty()) {
            throw new BadInput("it runs the program " + BadInput.quote(player.name()) + " only with --allow-exec");
        }
        Path theirs = Path.of(String.valueOf(player.folder()));
        Origin ours = new Origin(Files.isDirectory(theirs) ? theirs : nearby(theirs));
        player.files().forEach((path, digest) -> {
            Path original = Path.of(path);
            boolean isOutside = !original.startsWith(theirs)
                    && (Files.exists(original) || spec.argument().contains(path));
            Path file = isOutside
                    ? original
                    : ours.resolve(theirs.relativize(original).toString());
            if (!fingerprinter.isWrittenData(file)) {
                BadInput.at(BadInput.quote(player.name()), () -> requireSame(file, digest));
            }
        });
        return player.entrant(spec, ours);
    }

    /** The folder of the same name in this worker's, as each submission has one, or else the worker's own. */
    private Path nearby(Path theirs) {
        Path namesake = folder.resolve(String.valueOf(theirs.getFileName()));
        return Files.isDirectory(namesake) ? namesake : folder;
    }

    /** A job may name a file only by proving that it knows the contents. */
    private static Origin origin(Spec spec, Job job) {
        return spec.options().values().stream().anyMatch(job.files()::containsKey) ? Origin.HERE : Origin.NETWORK;
    }

    /** The spec with this machine's path for each file. */
    private Spec localise(Spec spec, Job job) {
        Map<String, String> options = spec.options();
        options.replaceAll((key, value) -> {
            String digest = job.files().get(value);
            if (digest == null) {
                return value;
            }
            Path namesake = folder.resolve(value.replaceAll(".*[/\\\\]", "")).toAbsolutePath();
            Path file = Files.isRegularFile(namesake) && !isSame(Path.of(value), digest) ? namesake : Path.of(value);
            return requireSame(file, digest).toString();
        });
        return Spec.of(spec.name(), options);
    }

    private Path requireSame(Path file, String digest) {
        if (!Files.isRegularFile(file)) {
            throw new BadInput("it lacks the file " + file + ": copy it there, or to the worker's folder");
        }
        if (!isSame(file, digest)) {
            throw new BadInput("its file " + file + " differs from the coordinator's");
        }
        return file;
    }

    private boolean isSame(Path file, String digest) {
        return fingerprinter.digest(file).equals(digest);
    }
}
