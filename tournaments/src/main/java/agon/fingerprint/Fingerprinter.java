package agon.fingerprint;

import agon.agent.Catalog;
import agon.agent.Heuristics;
import agon.game.Game;
import agon.match.Entrant;
import agon.process.Command;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * Takes fingerprints on this machine. Every job for a worker needs them, so a file is read again only if it changes.
 * Any thread may call it.
 */
public final class Fingerprinter {
    /** The digest of a file that can't be read. */
    public static final String MISSING = "missing";

    /** A tuning has no end of entrants. */
    private static final int MOST_PROGRAMS_KEPT = 4096;

    /** A jar ends with its index, which has a checksum of each file in it. Agon's fits in this. */
    private static final int INDEX_BYTES = 2_000_000;

    private record Known(FileTime modified, long size, String digest) {}

    private final long created = System.currentTimeMillis();
    private final Map<Path, Known> digests = new HashMap<>();
    private final Map<Entrant, List<Path>> programs = new HashMap<>();
    private final Map<Path, String> plugIns = new HashMap<>();
    private @Nullable String build;

    /** A bundled game's rules are the same in every release, so only a plug-in or a file can change them. */
    public Fingerprint of(Game game, Catalog catalog) {
        Map<String, String> parts = files(game.spec());
        addPlugIn(catalog.games().types().get(game.spec().name()), parts);
        return new Fingerprint(parts);
    }

    public Fingerprint of(Entrant entrant, Game game, Catalog catalog) {
        Map<String, String> parts = files(entrant);
        if (entrant.kind() == Entrant.Kind.AGENT) {
            if (!addPlugIn(catalog.agentType(entrant.spec().name()), parts)) {
                parts.put(Fingerprint.AGON, build());
            }
            List<String> words = List.of(entrant.spec().argument().split("[^\\p{L}\\p{N}_]+", -1));
            for (Heuristics source : catalog.sources()) {
                if (isPlugIn(source)
                        && source.of(game).stream().anyMatch(heuristic -> words.contains(heuristic.name()))) {
                    addPlugIn(source, parts);
                }
            }
        }
        return new Fingerprint(parts);
    }

    /** The digest of each of an entrant's files, by its path, without those that its program writes. */
    public Map<String, String> files(Entrant entrant) {
        if (entrant.kind() != Entrant.Kind.PROGRAM) {
            return entrant.kind() == Entrant.Kind.AGENT ? files(entrant.spec()) : new TreeMap<>();
        }
        return digests(programFiles(entrant).stream()
                .filter(file -> !isWrittenData(file))
                .toList());
    }

    /** The same for the weights, books or trees that a spec's options name, or for the program of a game's rules. */
    public Map<String, String> files(Spec spec) {
        Optional<RulesCommand> rules = RulesCommand.of(spec);
        if (rules.isPresent()) {
            return files(Entrant.of(rules.get()));
        }
        return digests(paths(spec).stream().filter(Files::isRegularFile).toList());
    }

    /** A spec in full has absolute paths, and no other value looks like one. */
    public static List<Path> paths(Spec spec) {
        if (spec.name().equals(RulesCommand.EXEC)) {
            return RulesCommand.of(spec).map(RulesCommand::folder).stream().toList();
        }
        return spec.options().values().stream()
                .filter(Fingerprint::isFile)
                .map(Path::of)
                .toList();
    }

    /** Those of a program's files that it may write at any time, such as a table of what it has learnt. */
    public List<Path> dataFiles(Entrant program) {
        return programFiles(program).stream()
                .filter(file -> !FileKind.of(file.toFile()).isCode())
                .toList();
    }

    /**
     * Whether one of a program's files has been written since this object was made, and so while Agon was running the
     * program. It is then taken for the program's own output, unless it is source code.
     */
    public boolean isOutput(Path path) {
        File file = path.toFile();
        long modified = file.lastModified();
        return modified > created
                && modified <= System.currentTimeMillis()
                && !FileKind.of(file).isSource();
    }

    /** The same for a file that is no code at all. */
    public boolean isWrittenData(Path file) {
        return isOutput(file) && !FileKind.of(file.toFile()).isCode();
    }

    /** The SHA-256 of a file, or {@link #MISSING}. */
    public synchronized String digest(Path file) {
        if (!Files.isRegularFile(file)) {
            return MISSING;
        }
        try {
            FileTime modified = Files.getLastModifiedTime(file);
            long size = Files.size(file);
            Known last = digests.get(file);
            if (last == null || !last.modified().equals(modified) || last.size() != size) {
                try (InputStream in = Files.newInputStream(file)) {
                    last = new Known(modified, size, DigestUtils.sha256Hex(in));
                }
                digests.put(file, last);
            }
            return last.digest();
        } catch (IOException unreadable) {
            return MISSING;
        }
    }

    /** The version of Agon that is running, with a checksum that tells two builds of one version apart. */
    public synchronized String build() {
        if (build == null) {
            String version = Catalog.class.getPackage().getImplementationVersion();
            Path jar = location(Catalog.class);
            build = Files.isRegularFile(jar) ? version + " (build " + indexChecksum(jar) + ")" : "unpackaged";
        }
        return build;
    }

    /** A checksum of what a plug-in holds. Building the same sources again gives the same one, whatever the dates. */
    public synchronized String plugIn(Path jar) {
        return plugIns.computeIfAbsent(jar, Fingerprinter::checksum);
    }

    private synchronized List<Path> programFiles(Entrant program) {
        if (programs.size() > MOST_PROGRAMS_KEPT) {
            programs.clear();
        }
        // A submission's spec names its files by their fingerprint, so they can't change.
        return program.isSubmission()
                ? List.of()
                : programs.computeIfAbsent(program, first -> {
                    List<Path> files = ProgramFiles.of(
                            Command.split(program.spec().argument()),
                            program.origin().resolve(""));
                    // A script may compile the program each time that it starts. Its sources then stand for it.
                    return files.stream()
                            .filter(file -> !isOutput(file) || isWrittenData(file))
                            .toList();
                });
    }

    private Map<String, String> digests(List<Path> files) {
        Map<String, String> named = new TreeMap<>();
        files.forEach(file -> named.put(file.normalize().toString(), digest(file)));
        return named;
    }

    /** Returns whether the game, agent or heuristics came from a plug-in. */
    private boolean addPlugIn(Object provider, Map<String, String> parts) {
        if (isPlugIn(provider)) {
            Path jar = location(provider.getClass());
            parts.put("the plug-in " + jar.getFileName(), plugIn(jar));
        }
        return isPlugIn(provider);
    }

    private static boolean isPlugIn(Object provider) {
        return !Objects.equals(provider.getClass().getClassLoader(), Catalog.class.getClassLoader());
    }

    private static Path location(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    /** Agon's jar has fixed dates, and too many entries to go through one by one at every start. */
    private static String indexChecksum(Path jar) {
        try (InputStream in = new FileInputStream(jar.toFile())) {
            byte[] index = new byte[(int) Math.min(INDEX_BYTES, Files.size(jar))];
            in.skipNBytes(Files.size(jar) - index.length);
            CRC32 checksum = new CRC32();
            checksum.update(index, 0, in.readNBytes(index, 0, index.length));
            return Long.toHexString(checksum.getValue());
        } catch (IOException unreadable) {
            throw new UncheckedIOException("can't read " + jar + ": " + unreadable.getMessage(), unreadable);
        }
    }

    private static String checksum(Path jar) {
        try (ZipFile index = new ZipFile(jar.toFile())) {
            long sum = 0;
            for (ZipEntry entry : Collections.list(index.entries())) {
                // Build tools note the time and their own version there.
                if (!entry.isDirectory()
                        && (!entry.getName().startsWith("META-INF/")
                                || entry.getName().contains("/services/"))) {
                    sum += entry.getCrc() * (2L * entry.getName().hashCode() + 1);
                }
            }
            return Long.toHexString(sum);
        } catch (IOException unreadable) {
            throw new UncheckedIOException("can't read " + jar + ": " + unreadable.getMessage(), unreadable);
        }
    }
}
