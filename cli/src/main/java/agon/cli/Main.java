package agon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.command.Subcommand;
import agon.game.RulesFailure;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.terminal.Interruption;
import agon.terminal.OutOfMemory;
import agon.windows.StandardStream;
import agon.windows.Windows;
import agon.windows.WindowsCommandLine;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs {@code agon}. The exit status is 0 for success, 2 for bad input and 1 for anything else. */
@Command(
        name = "agon",
        description = "Plays game-AI tournaments and hosts bots. Start with 'agon run'.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        OutOfMemory.watch();
        // Picocli would load these to convert options of types that no command has.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        if (Windows.isThisSystem()) {
            Interruption.exit(runOnWindows(args));
        } else {
            PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
            PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
            Interruption.exit(run(out, err, Main::isStdoutAPipe, args));
        }
    }

    /** It does for {@code agon.cmd} what a Unix shell and terminal do for the other launcher. */
    private static int runOnWindows(String[] args) throws IOException {
        String line = Objects.requireNonNullElse(System.getenv("AGON_ARGUMENTS"), "");
        String[] words =
                Boolean.getBoolean("agon.cmd") ? WindowsCommandLine.split(line).toArray(String[]::new) : args;
        System.getProperties().putIfAbsent("agon.terminal", String.valueOf(StandardStream.ERR.isConsole()));
        System.setErr(new PrintStream(StandardStream.ERR.open(), true, UTF_8));
        PrintWriter out = new PrintWriter(StandardStream.OUT.open(), false, UTF_8);
        return run(out, new PrintWriter(System.err, true, UTF_8), StandardStream.OUT::isPipe, words);
    }

    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return run(out, err, () -> false, args);
    }

    private static int run(PrintWriter out, PrintWriter err, BooleanSupplier isPipe, String... args) {
        String[] words = args.length == 0 ? new String[] {"--help"} : args;
        Map<String, ServiceLoader.Provider<Subcommand>> commands = commands();
        if (!commands.containsKey(words[0]) && !words[0].startsWith("-")) {
            err.println("agon: "
                    + Names.unknown("command", words[0], commands.keySet()).getMessage());
            return ExitCode.USAGE;
        }
        ServiceLoader.Provider<Subcommand> named = commands.get(words[0]);
        Subcommand chosen = named == null ? null : named.get();
        if (chosen != null) {
            chosen.prepare();
        }
        CommandLine agon = new CommandLine(new Main());
        // Picocli reflects on every command that it is given, which start-up can't afford.
        commands.forEach((name, command) -> {
            if (name.equals(words[0]) || words[0].startsWith("-") || words[0].equals("completion")) {
                agon.addSubcommand(
                        name, new CommandLine(chosen != null && name.equals(words[0]) ? chosen : command.get()));
            }
        });
        HelpGroups.install(agon);
        int status = agon.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Main::explainUsage)
                .setExecutionExceptionHandler(Main::explainFailure)
                .execute(words);
        // This flushes too. A result that didn't reach a full disk must not look like success.
        // A pipe fails only once its reader has all that it wants, as head does.
        if (out.checkError() && status == ExitCode.OK && !isPipe.getAsBoolean()) {
            err.println("agon: the result could not be written to stdout");
            return ExitCode.SOFTWARE;
        }
        return status;
    }

    /** A file or a device has a position, and a pipe has none. */
    private static boolean isStdoutAPipe() {
        try {
            return new FileOutputStream(FileDescriptor.out).getChannel().position() < 0;
        } catch (IOException noPosition) {
            return true;
        }
    }

    private static Map<String, ServiceLoader.Provider<Subcommand>> commands() {
        Map<String, ServiceLoader.Provider<Subcommand>> commands = new TreeMap<>();
        ServiceLoader.load(Subcommand.class).stream()
                .forEach(command ->
                        commands.put(command.type().getAnnotation(Command.class).name(), command));
        return commands;
    }

    private static int explainUsage(ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        if (mistake.getCause() instanceof BadInput value && mistake.getArgSpec() instanceof OptionSpec option) {
            command.getErr().println("agon: " + option.longestName() + ": " + value.getMessage());
            return ExitCode.USAGE;
        }
        String hint = "See '" + command.getCommandSpec().qualifiedName() + " --help'.";
        if (mistake instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            String typed = unmatched.getUnmatched().get(0);
            hint = Names.nearest(typed, command.getCommandSpec().optionsMap().keySet())
                    .map(near -> "Did you mean " + near + "?")
                    .orElse(hint);
        }
        command.getErr().println("agon: " + mistake.getMessage() + ". " + hint);
        return ExitCode.USAGE;
    }

    private static int explainFailure(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        OutOfMemory.exitIfCauseOf(failure);
        if (failure instanceof CompletionException && failure.getCause() instanceof Exception cause) {
            return explainFailure(cause, command, parsed);
        }
        boolean badInput = failure instanceof BadInput || failure instanceof RulesFailure;
        if (!badInput && !(failure instanceof IOException) && !(failure instanceof UncheckedIOException)) {
            // Only a bug gets this far, and whoever fixes it needs the stack trace.
            throw failure;
        }
        command.getErr().println("agon: " + failure.getMessage());
        return badInput ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"agon " + Objects.requireNonNullElse(version, "unpackaged")};
        }
    }
}
