package agon.sandbox;

import agon.process.Command;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Finds the folders of a language's runtime, which may lie in the user's home, as pyenv's, conda's and nvm's do. What is
 * on the PATH is often only a shim, so Python and Node.js are asked where they are.
 */
final class Runtimes {
    static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    /** Only these parts of a prefix are shown, since a virtual environment's can be the user's whole project. */
    private static final String PARTS = "{bin,lib,lib64,libexec,include,conf,pyvenv.cfg,*-linux-gnu}";

    /** It also compiles Agon's package, which is read-only in the sandbox and would be compiled at every start. */
    private static final String ASK_PYTHON = """
            import compileall, os, site, sys
            compileall.compile_dir(sys.argv[1], quiet=2)
            print(sys.executable if sys.prefix != sys.base_prefix else os.path.realpath(sys.executable))
            print(site.getusersitepackages())
            """;

    /**
     * One runtime.
     *
     * @param visible what a sandbox must see for it to work
     * @param packages where the user's own packages are, for Python's path
     */
    record Installation(Path program, Set<Path> visible, List<Path> packages) {}

    private final Path pythonPackage;
    private final Map<Path, Installation> found = new ConcurrentHashMap<>();

    Runtimes(Path pythonPackage) {
        this.pythonPackage = pythonPackage;
    }

    /** The runtimes that every submission gets. Java is the one that runs Agon, whose classes a bot may use. */
    List<Installation> usual() {
        Stream<Path> onPath = Stream.of("python3", "node", "g++").flatMap(name -> Command.onPath(name).stream());
        return Stream.concat(Stream.of(JAVA_HOME.resolve("bin/java")), onPath)
                .map(this::of)
                .toList();
    }

    Installation of(Path program) {
        return found.computeIfAbsent(program, this::find);
    }

    private Installation find(Path program) {
        String name = program.getFileName().toString();
        List<String> answer = name.matches("(python|pypy)[\\d.]*")
                ? ask(program.toString(), "-I", "-c", ASK_PYTHON, pythonPackage.toString())
                : name.equals("node") ? ask(program.toString(), "-p", "process.execPath") : List.of();
        Path real = answer.isEmpty() ? program : Path.of(answer.get(0));
        List<Path> packages =
                answer.stream().skip(1).map(Path::of).filter(Files::isDirectory).toList();
        Set<Path> visible = new TreeSet<>(packages);
        try {
            // A virtual environment's python is a link to that of another prefix.
            for (Path step = real; addPrefix(step, visible) && Files.isSymbolicLink(step); ) {
                step = step.resolveSibling(Files.readSymbolicLink(step)).normalize();
            }
            addPrefix(real.toRealPath(), visible);
        } catch (IOException missing) {
            // A submission that needs this runtime will say that it was not found.
        }
        return new Installation(real, visible, packages);
    }

    /** Adds what belongs to a program in some {@code PREFIX/bin}, and tells whether the program exists. */
    private static boolean addPrefix(Path program, Set<Path> visible) throws IOException {
        Path prefix = program.resolve("../..").normalize();
        if (!Files.exists(program)) {
            return false;
        } else if (!program.startsWith(prefix.resolve("bin"))
                || prefix.equals(Path.of(System.getProperty("user.home")))) {
            visible.add(program);
        } else {
            try (DirectoryStream<Path> parts = Files.newDirectoryStream(prefix, PARTS)) {
                parts.forEach(visible::add);
            }
        }
        return true;
    }

    /** The lines that a command prints, or none if it fails. */
    private static List<String> ask(String... words) {
        try {
            Process process =
                    new ProcessBuilder(words).redirectError(Redirect.DISCARD).start();
            process.getOutputStream().close();
            List<String> lines = process.inputReader().lines().toList();
            return process.onExit().join().exitValue() == 0 ? lines : List.of();
        } catch (IOException unusable) {
            return List.of();
        }
    }
}
