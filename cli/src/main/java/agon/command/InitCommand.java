package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.fingerprint.Fingerprinter;
import agon.game.Game;
import agon.game.Games;
import agon.json.Json;
import agon.sandbox.Workload;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.RulesCommand;
import agon.windows.Windows;
import com.google.auto.service.AutoService;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon init}. */
@AutoService(Subcommand.class)
@Command(name = "init", description = "Writes a starter bot, and says how to rank it.")
public final class InitCommand extends Subcommand {
    enum Language {
        PYTHON("bot.py"),
        JAVA("Bot.java"),
        CPP("bot.cpp"),
        JAVASCRIPT("bot.mjs");

        final String file;

        Language(String file) {
            this.file = file;
        }
    }

    /**
     * What was written.
     *
     * @param build the shell command that must come first, if any
     * @param agent the spec that enters the bot
     */
    private record Starter(String file, @Nullable String build, String agent) {}

    @Parameters(paramLabel = "DIR", description = "The folder for the bot. It is made if it is missing.")
    Path folder = Path.of("");

    @Option(names = "--language", paramLabel = "NAME", description = "python (the default), java, cpp or javascript.")
    Language language = Language.PYTHON;

    @Option(
            names = {"-g", "--game"},
            paramLabel = "SPEC",
            description = "The game (default: ${DEFAULT-VALUE}).")
    String gameSpec = Games.defaultName();

    @Mixin
    FormatOption format;

    @Override
    public Integer call() throws IOException {
        Game game = catalog().game(gameSpec);
        Path file = folder.resolve(language.file);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadInput(file + " exists already, so Agon did not overwrite it. Name another folder");
        }
        int script = language == Language.PYTHON ? placeOfPythonRules(game) : -1;
        String template =
                script >= 0 ? "imported_game.py" : language == Language.PYTHON ? pythonStarter(game) : language.file;
        try (InputStream text = resource(template)) {
            Files.createDirectories(folder);
            String source = new String(text.readAllBytes(), UTF_8);
            // A string of JSON is also one of Python and of Java.
            if (script >= 0) {
                source = source.replace(
                        "\"RULES\"",
                        copyRules(game).stream().skip(script).map(Json::write).collect(Collectors.joining(", ")));
            } else if (language == Language.JAVA) {
                List<String> words = copyRules(game);
                String spec = words.isEmpty() ? game.spec().toString() : "exec:" + agon.process.Command.join(words);
                source = source.replace("\"GAME_SPEC\"", Json.write(spec));
            }
            Files.writeString(file, source);
        } catch (IOException unwritable) {
            throw new BadInput(file + " can't be written: " + folder + " should be a folder of your own", unwritable);
        }
        Starter starter = describe(file);
        format.print(out(), starter, () -> advice(starter));
        return ExitCode.OK;
    }

    private Starter describe(Path file) {
        String source = argument(file);
        String binary = argument(folder.resolve("bot"));
        List<String> words = switch (language) {
            case PYTHON -> List.of("python3", source);
            case JAVA -> List.of("java", "-cp", classPath(), source);
            case CPP -> List.of(binary);
            case JAVASCRIPT -> List.of("node", source);
        };
        String build = "g++ -O2 -std=c++17 -o " + forShell(binary) + " " + forShell(source);
        return new Starter(
                file.toString(),
                language == Language.CPP ? build : null,
                "exec:" + new agon.process.Command(words, folder));
    }

    private String advice(Starter starter) {
        String game = gameSpec.equals(Games.defaultName()) ? "" : " --game " + forShell(gameSpec);
        return "Wrote " + starter.file() + ". To rank it among the bundled agents:\n\n"
                + (starter.build() == null ? "" : "  " + starter.build() + "\n")
                + "  agon run" + game + " -a " + forShell("Mine=" + starter.agent());
    }

    /** Which word of the game's command is a file that calls {@code agon.host}, or -1 if none is. */
    private static int placeOfPythonRules(Game game) throws IOException {
        RulesCommand rules = RulesCommand.of(game.spec()).orElse(null);
        List<String> words = rules == null
                ? List.of()
                : agon.process.Command.split(rules.program().argument());
        for (int place = 0; rules != null && place < words.size(); place++) {
            Path file = new Origin(rules.folder()).find(words.get(place)).orElse(rules.folder());
            boolean isScript = file.toString().endsWith(".py")
                    && !file.endsWith(Language.PYTHON.file)
                    && Files.isRegularFile(file);
            if (isScript && new String(Files.readAllBytes(file), UTF_8).contains("host(")) {
                return place;
            }
        }
        return -1;
    }

    /**
     * If the rules are a program, the bot gets a copy of it and of what it reads, so that its folder can be handed in as it
     * is. Returns the words of its command, with the paths of that copy, or none for another game.
     */
    private List<String> copyRules(Game game) throws IOException {
        RulesCommand rules = RulesCommand.of(game.spec()).orElse(null);
        if (rules == null) {
            return List.of();
        }
        List<Path> files = new Fingerprinter()
                .files(game.spec()).keySet().stream().map(Path::of).toList();
        List<String> words = agon.process.Command.split(rules.program().argument());
        List<Path> named = words.stream()
                .map(word -> new Origin(rules.folder()).find(word).orElse(rules.folder()))
                .toList();
        Path home = named.stream()
                .filter(files::contains)
                .findFirst()
                .map(Path::getParent)
                .orElse(rules.folder());
        for (Path original :
                files.stream().filter(file -> file.startsWith(home)).toList()) {
            Path copy = folder.resolve(home.relativize(original));
            if (!Files.exists(copy)) {
                Files.createDirectories(copy.toAbsolutePath().getParent());
                Files.copy(original, copy);
            }
            if (named.contains(original)) {
                words.set(named.indexOf(original), "./" + portable(home.relativize(original)));
            }
        }
        return words;
    }

    private static String pythonStarter(Game game) throws IOException {
        Properties starters = new Properties();
        try (InputStream list = resource("python.properties")) {
            starters.load(list);
        }
        return starters.getProperty(game.spec().name(), "any_game.py");
    }

    private static String classPath() {
        return Workload.agonsClassPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** A path that no program takes for an option. */
    private static String argument(Path path) {
        return path.toString().startsWith("-") ? "./" + portable(path) : portable(path);
    }

    /** Every system takes forward slashes, and no shell changes them. */
    private static String portable(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    private static String forShell(String word) {
        if (word.matches("[\\w./:,=+-]+")) {
            return word;
        }
        // Neither cmd.exe nor PowerShell can pass on a double quote, and an exec: spec takes single ones as well.
        return Windows.isThisSystem() ? '"' + swapQuotes(word) + '"' : "'" + word.replace("'", "'\\''") + "'";
    }

    private static String swapQuotes(String word) {
        return word.contains("'") ? word.replace("\"", "\"\"") : word.replace('"', '\'');
    }

    private static InputStream resource(String name) {
        return Objects.requireNonNull(InitCommand.class.getResourceAsStream("/agon/starter/" + name), name);
    }
}
