package agon.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import agon.process.Command;
import agon.sandbox.Workload;
import agon.spec.BadInput;
import agon.spec.PastedText;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a submission is built and run, as its files tell.
 *
 * @param folder in which both happen, such as {@code src/}, or empty
 * @param build empty if there is nothing to build
 */
public record Recipe(String folder, List<String> build, List<String> run) {
    /** The files that a submission starts from. Of two in one folder, the earlier counts. */
    private static final List<String> MAIN_FILES = List.of(
            "agon.yaml",
            "agon.yml",
            "bot.py",
            "Bot.java",
            "bot.cpp",
            "bot.cc",
            "bot.c",
            "bot.js",
            "bot.mjs",
            "bot.cjs",
            "game_agent.py",
            "competition_agent.py",
            "my_custom_player.py",
            "PlayerAI_3.py");

    private static final Pattern SOURCE = Pattern.compile("(?is).+\\.(py|java|cpp|cc|c|[cm]?js)");
    private static final Pattern JAVA_PACKAGE = Pattern.compile("(?m)^[ \\t]*package[ \\t]+([\\w.]+)[ \\t]*;");
    private static final Pattern WORD = Pattern.compile("\\w+");
    private static final Pattern C_MAIN = Pattern.compile("\\bmain[ \\t]*\\(");
    private static final Pattern C_INCLUDE = Pattern.compile("#[ \\t]*include[ \\t]*\"([^\"\\n]{1,255})\"");
    private static final String SHELL = "sh";

    /** Windows runs only a program with this extension, and no other system minds it. */
    private static final String BINARY = ".bot.exe";

    private static final int MOST_YAML_KILOBYTES = 16;
    private static final int MOST_NAMED = 8;

    /** Linux takes 128 KB in one argument, and a character may have three bytes. */
    private static final int LONGEST_COMMAND = 40_000;

    /** A command that the system would refuse must break its own submission, and not the run. */
    public Recipe {
        if (Stream.of(String.join(" ", build), String.join(" ", run))
                .anyMatch(line -> line.length() > LONGEST_COMMAND || line.indexOf(0) >= 0)) {
            throw new BadInput("its command is too long, or has a null character");
        }
    }

    /** Whether a file of this name is the one that a submission starts from, in any letter case. */
    public static boolean isMainFile(String name) {
        return rank(name) >= 0;
    }

    public static boolean isSource(String name) {
        return SOURCE.matcher(name).matches();
    }

    /** The main file that is nearest the top, or else the only file of source code. */
    static Optional<String> mainFile(Bundle bundle) {
        List<String> sources =
                bundle.files().keySet().stream().filter(Recipe::isSource).toList();
        return bundle.files().keySet().stream()
                .filter(path -> isMainFile(name(path)))
                .min(Comparator.comparingLong(Recipe::depth).thenComparingInt(path -> rank(name(path))))
                .or(() -> sources.stream().filter(only -> sources.size() == 1).findAny());
    }

    /** Throws {@link BadInput} if the files don't tell. */
    static Recipe of(Bundle bundle) {
        String main = mainFile(bundle).orElseThrow(() -> unknown(bundle));
        String name = name(main);
        String folder = folder(main);
        Bundle files = bundle.within(folder);
        if (rank(name) >= MAIN_FILES.indexOf("game_agent.py")) {
            return new Recipe(folder, List.of(), List.of("python3", "-m", "agon.course"));
        }
        return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "yaml", "yml" -> BadInput.at(name, () -> stated(folder, files, name));
            case "py" -> new Recipe(folder, List.of(), List.of("python3", "./" + name));
            case "java" -> java(bundle, main);
            case "c" -> compiled(folder, files, name, "gcc -O2", "(?is).*\\.c");
            case "cpp", "cc" -> compiled(folder, files, name, "g++ -O2 -std=c++20", "(?is).*\\.(cpp|cc)");
            default -> new Recipe(folder, List.of(), List.of("node", "./" + name));
        };
    }

    /** Whether its author wrote the commands, in {@code agon.yaml}. */
    boolean needsShell() {
        return run.get(0).equals(SHELL);
    }

    static long depth(String path) {
        return path.chars().filter(c -> c == '/').count();
    }

    private static Recipe stated(String folder, Bundle files, String name) {
        byte[] yaml = Objects.requireNonNull(files.files().get(name));
        JsonNode keys;
        try {
            keys = new YAMLMapper().readTree(PastedText.read(new ByteArrayInputStream(yaml), MOST_YAML_KILOBYTES));
        } catch (IOException broken) {
            throw new BadInput("it is not YAML: " + broken.getMessage(), broken);
        }
        if (!keys.path("run").isTextual() || keys.path("build").isContainerNode()) {
            throw new BadInput("it should have a line such as 'run: ./bot', and perhaps 'build: make'");
        }
        String build = keys.path("build").asText("");
        return new Recipe(
                folder,
                build.isBlank() ? List.of() : List.of(SHELL, "-c", build),
                List.of(SHELL, "-c", keys.path("run").asText()));
    }

    private static Recipe java(Bundle files, String main) {
        String folder = folder(main);
        String top = "./" + "../".repeat((int) depth(main));
        String classPath = Stream.of(
                        Stream.of(".classes"),
                        files.files().keySet().stream()
                                .filter(path -> path.endsWith(".jar"))
                                .map(jar -> top + jar),
                        Workload.agonsClassPath().stream().map(Path::toString))
                .flatMap(entries -> entries)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> build = Command.split("javac -encoding UTF-8 -proc:none -d .classes -cp");
        build.add(classPath);
        javaSources(files, main).forEach(path -> build.add(top + path));
        return new Recipe(folder, build, List.of("java", "-cp", classPath, className(files, main)));
    }

    /**
     * The main class's file, those that it names, and so on, wherever they lie. So a test or an old copy that the bot doesn't
     * use can't break its build.
     */
    private static List<String> javaSources(Bundle files, String main) {
        Map<String, String> byClass = new TreeMap<>(Map.of(className(files, main), main));
        files.files().keySet().stream()
                .filter(path -> path.endsWith(".java"))
                .sorted(Comparator.comparing((String path) -> !path.startsWith(folder(main)))
                        .thenComparingLong(Recipe::depth))
                .forEach(path -> byClass.putIfAbsent(className(files, path), path));
        Map<String, List<String>> unnamed = byClass.values().stream()
                .filter(path -> !path.equals(main))
                .collect(Collectors.groupingBy(path -> stem(name(path)), HashMap::new, Collectors.toList()));
        List<String> sources = new ArrayList<>(List.of(main));
        for (int read = 0; read < sources.size(); read++) {
            WORD.matcher(text(files, sources.get(read)))
                    .results()
                    .forEach(word ->
                            sources.addAll(Objects.requireNonNullElse(unnamed.remove(word.group()), List.of())));
        }
        return sources;
    }

    private static String className(Bundle files, String path) {
        Matcher declared = JAVA_PACKAGE.matcher(text(files, path));
        return (declared.find() ? declared.group(1) + "." : "") + stem(name(path));
    }

    /** Every source file is compiled, but for other programs, such as tests, and those that a file includes. */
    private static Recipe compiled(String folder, Bundle files, String name, String compiler, String sources) {
        Set<String> included = files.files().keySet().stream()
                .filter(path -> path.matches("(?is).*\\.(c|cc|cpp|h|hpp)"))
                .flatMap(path -> C_INCLUDE.matcher(text(files, path)).results())
                .map(include -> name(include.group(1)))
                .collect(Collectors.toSet());
        List<String> build = Command.split(compiler + " -fmax-errors=10 -pthread -I. -Iinclude -o " + BINARY);
        files.files().keySet().stream()
                .filter(path -> path.equals(name)
                        || (path.matches(sources)
                                && !included.contains(name(path))
                                && !C_MAIN.matcher(text(files, path)).find()))
                .forEach(path -> build.add("./" + path));
        build.add("-lm");
        return new Recipe(folder, build, List.of("./" + BINARY));
    }

    private static BadInput unknown(Bundle bundle) {
        Set<String> paths = bundle.files().keySet();
        String some = paths.stream().limit(MOST_NAMED).map(BadInput::quote).collect(Collectors.joining(", "));
        return new BadInput("it has no bot.py, Bot.java, bot.cpp, bot.c, bot.js, bot.mjs, course's file or agon.yaml. "
                + (paths.isEmpty()
                        ? "It is empty"
                        : "It has " + some + (paths.size() > MOST_NAMED ? " and more" : "")));
    }

    private static int rank(String name) {
        return IntStream.range(0, MAIN_FILES.size())
                .filter(rank -> MAIN_FILES.get(rank).equalsIgnoreCase(name))
                .findFirst()
                .orElse(-1);
    }

    private static String text(Bundle files, String path) {
        return new String(files.files().get(path), ISO_8859_1);
    }

    private static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    private static String stem(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }
}
