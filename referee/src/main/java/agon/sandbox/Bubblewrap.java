package agon.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.process.Command;
import agon.process.PythonPackage;
import agon.sandbox.Runtimes.Installation;
import agon.spec.BadInput;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the command line of a sandbox. It has namespaces of its own, an empty environment, the system's programs and the
 * runtimes read-only, and a copy of its files in a small {@code /tmp} that lies in memory.
 */
final class Bubblewrap {
    /** Threads count too, and a JVM has about twenty. */
    private static final int MOST_PROCESSES = 128;

    private static final int MOST_OPEN_FILES = 256;
    private static final int SHARED_MEMORY_BYTES = 16 << 20;
    private static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
    private static final String SETTINGS_OF_RUNTIMES = "{alternatives,ld.so.cache,localtime,java*,python3*}";

    /** Java can't pass a file descriptor, so a shell opens the filter. When memory runs out, the kernel kills this first. */
    private static final String START = """
            echo 1000 > /proc/self/oom_score_adj
            exec 3< "$0" "$@"
            """;

    /**
     * Root's processes aren't counted, and root owns the devices. So each sandbox becomes a user that nobody else is, which
     * must still be able to open {@code /dev/stdin}.
     */
    private static final String START_AS_ROOT = """
            export SANDBOX_USER=$((2000000000 + $$))
            chown "$SANDBOX_USER" /proc/self/fd/0 /proc/self/fd/1 /proc/self/fd/2
            """;

    private static final String LEAVE_ROOT =
            "exec setpriv --reuid \"$SANDBOX_USER\" --regid \"$SANDBOX_USER\" --clear-groups \"$@\"";

    private static final String COPY_AND_RUN =
            "cp -R /agon/files /tmp/bot && cd \"/tmp/bot/$1\" && shift && exec \"$@\"";

    private static @Nullable Bubblewrap working;

    private final Path bwrap;
    private final boolean isRoot;
    private final Path filter;
    private final Path pythonPackage;
    private final Runtimes runtimes;
    private final List<Installation> usualRuntimes;

    /** What every sandbox sees read-only, besides the runtimes. */
    private final Set<Path> system = new TreeSet<>();

    private Bubblewrap(Path bwrap) throws IOException {
        this.bwrap = bwrap;
        isRoot = Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
        SortedMap<String, byte[]> own = new TreeMap<>(PythonPackage.contents());
        own.put("seccomp.bpf", SyscallFilter.compile());
        pythonPackage = FileCache.store("agon-" + FileCache.fingerprint(own), own);
        filter = pythonPackage.resolve("seccomp.bpf");
        runtimes = new Runtimes(pythonPackage);
        usualRuntimes = runtimes.usual();
        Stream.of("/usr", "/bin", "/sbin", "/lib", "/lib64").map(Path::of).forEach(system::add);
        try (DirectoryStream<Path> settings = Files.newDirectoryStream(Path.of("/etc"), SETTINGS_OF_RUNTIMES)) {
            settings.forEach(system::add);
        }
    }

    /** Throws {@link BadInput} unless a trial sandbox has started. */
    static synchronized Bubblewrap ofThisMachine() {
        if (working == null) {
            if (!Files.exists(Path.of("/proc/thread-self/children"))) {
                throw refusal("it needs Linux, with the file /proc/thread-self/children. Run Agon in WSL or a"
                        + " virtual machine, or name a container's command as the sandbox");
            }
            Path bwrap = Command.onPath("bwrap")
                    .orElseThrow(() -> refusal("there is no bwrap on the PATH. Install bubblewrap, as with"
                            + " 'sudo apt install bubblewrap' or 'sudo dnf install bubblewrap'"));
            try {
                Bubblewrap untried = new Bubblewrap(bwrap);
                untried.tryOut();
                working = untried;
            } catch (IOException failure) {
                throw refusal(String.valueOf(failure.getMessage()));
            }
        }
        return working;
    }

    Command command(Workload workload, long memoryBytes) {
        List<String> program = new ArrayList<>(workload.words());
        List<Installation> installed = new ArrayList<>(usualRuntimes);
        String first = program.get(0);
        // A submission's own command line is run by sh, so any other program here is one that the user named.
        Optional<Path> named =
                first.contains("/") ? Optional.of(Path.of(first)).filter(Path::isAbsolute) : Command.onPath(first);
        if (named.isPresent() && !first.equals("java") && !first.equals("sh")) {
            installed.add(0, runtimes.of(named.get()));
            program.set(0, installed.get(0).program().toString());
        }
        Map<String, String> environment = environment(installed, memoryBytes);
        if (first.equals("java")) {
            // The JVM would announce the variable on stderr.
            program.addAll(1, Command.split(Objects.requireNonNull(environment.remove("JAVA_TOOL_OPTIONS"))));
            program.set(0, Runtimes.JAVA_HOME.resolve("bin/java").toString());
        }
        Set<Path> visible = new TreeSet<>(system);
        installed.forEach(runtime -> visible.addAll(runtime.visible()));
        if (workload.needsAgonsClasses()) {
            visible.addAll(Workload.agonsClassPath());
        }
        return wrap(program, workload, visible, environment);
    }

    private Command wrap(List<String> program, Workload workload, Set<Path> visible, Map<String, String> environment) {
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", (isRoot ? START_AS_ROOT : "") + START));
        Collections.addAll(words, filter.toString(), bwrap.toString());
        words.addAll(
                Command.split("--die-with-parent --seccomp 3 --unshare-pid --unshare-net --unshare-ipc --unshare-uts"
                        + " --hostname sandbox "
                        + (isRoot ? "--cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID" : "--unshare-user")));
        words.addAll(fileSystem(workload, visible));
        environment.forEach((name, value) -> Collections.addAll(words, "--setenv", name, value));
        if (isRoot) {
            Collections.addAll(words, "sh", "-c", LEAVE_ROOT, "sandbox");
        }
        Collections.addAll(words, "prlimit", "--nproc=" + MOST_PROCESSES, "--nofile=" + MOST_OPEN_FILES, "--core=0");
        Collections.addAll(words, "sh", "-c", COPY_AND_RUN, "sandbox", workload.workingFolder());
        words.addAll(program);
        return new Command(words, Path.of("/"));
    }

    private List<String> fileSystem(Workload workload, Set<Path> visible) {
        List<String> words = Command.split("--proc /proc --dev /dev --perms 1777 --size " + SHARED_MEMORY_BYTES
                + " --tmpfs /dev/shm --perms 1777 --size " + workload.diskBytes() + " --tmpfs /tmp --dir /agon");
        Collections.addAll(words, "--ro-bind", workload.files().toString(), "/agon/files");
        Collections.addAll(words, "--ro-bind", pythonPackage.toString(), "/agon/python");
        // In a container, the user's own work often lies in a folder such as /usr/src/app, and must be hidden again.
        NavigableMap<Path, Boolean> isVisible = new TreeMap<>(Map.of(Path.of("/"), false));
        Stream.of(Path.of("").toAbsolutePath(), FileCache.folder("")).forEach(own -> isVisible.put(own, false));
        visible.stream().filter(Files::exists).forEach(path -> isVisible.put(path, true));
        List<String> readOnly = new ArrayList<>(List.of("/dev", "/"));
        isVisible.tailMap(Path.of("/"), false).forEach((path, isShown) -> {
            Path above = path.getParent();
            while (!isVisible.containsKey(above)) {
                above = Objects.requireNonNull(above).getParent();
            }
            if (isShown && !isShown.equals(isVisible.get(above))) {
                // Left to itself, bubblewrap would make the parent for its owner alone.
                Collections.addAll(words, "--dir", String.valueOf(path.getParent()));
                Collections.addAll(words, "--ro-bind", path.toString(), path.toString());
            } else if (!isShown.equals(isVisible.get(above))) {
                Collections.addAll(words, "--tmpfs", path.toString());
                readOnly.add(path.toString());
            }
        });
        readOnly.forEach(path -> Collections.addAll(words, "--remount-ro", path));
        return words;
    }

    /** Runtimes size their heaps and pools of threads by the whole machine, unless they are told the limits. */
    private static Map<String, String> environment(List<Installation> installed, long memoryBytes) {
        long heapMegabytes = (memoryBytes >> 20) * 2 / 3;
        Map<String, String> environment = new TreeMap<>();
        Stream<Path> programs =
                installed.stream().map(runtime -> runtime.program().resolveSibling(""));
        Stream<Path> packages = installed.stream().flatMap(runtime -> runtime.packages().stream());
        environment.put(
                "PATH", searchPath(programs.filter(folder -> !SYSTEM_PATH.contains(folder.toString())), SYSTEM_PATH));
        environment.put("PYTHONPATH", searchPath(packages, "/agon/python"));
        environment.put(
                "NODE_PATH",
                searchPath(
                        installed.stream()
                                .filter(runtime -> runtime.program().endsWith("node"))
                                .map(node -> node.program()
                                        .resolve("../../lib/node_modules")
                                        .normalize()),
                        "/usr/local/lib/node_modules"));
        environment.put("PYTHONHASHSEED", "0");
        environment.put("HOME", "/tmp");
        environment.put("USER", "bot");
        environment.put("LANG", "C.UTF-8");
        environment.put("OMP_NUM_THREADS", "1");
        environment.put("NODE_OPTIONS", "--max-old-space-size=" + heapMegabytes);
        environment.put(
                "JAVA_TOOL_OPTIONS",
                "-Xms8m -Xmx" + heapMegabytes + "m -XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:-UsePerfData");
        return environment;
    }

    private static String searchPath(Stream<Path> folders, String last) {
        return folders.distinct().map(folder -> folder + ":").collect(Collectors.joining()) + last;
    }

    private void tryOut() throws IOException {
        Workload nothing =
                new Workload(List.of("sh", "-c", ":"), FileCache.store("empty", Map.of()), "", 1 << 20, false);
        Process trial =
                new ProcessBuilder(command(nothing, Sandbox.USUAL.memoryBytes()).words()).start();
        String complaint = new String(trial.getErrorStream().readAllBytes(), UTF_8).strip();
        if (trial.onExit().join().exitValue() != 0) {
            throw refusal(
                    "a trial failed with \"" + complaint + "\". It needs bubblewrap 0.8, util-linux, Linux 5.14 on"
                            + " x86-64 or AArch64, and namespaces. On Ubuntu, allow them with 'sudo sysctl"
                            + " kernel.apparmor_restrict_unprivileged_userns=0'; elsewhere, with 'sudo sysctl"
                            + " user.max_user_namespaces=10000'; in Docker, with --privileged");
        }
    }

    /** Its cause marks it as the machine's fault, for which no program forfeits. */
    private static BadInput refusal(String why) {
        return new BadInput(
                "submissions run only in a sandbox, and none works here: " + why
                        + ".\nOr trust them with all of your rights, by 'sandbox: off' or --sandbox off",
                new IOException(why));
    }
}
