package agon.command;

import agon.agent.Catalog;
import agon.plugin.Plugins;
import agon.sandbox.Workload;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has. It returns its exit status, or throws {@link agon.spec.BadInput} for status 2. */
public abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "Loads a plug-in with more games, agents or heuristics.")
    List<Path> plugins = new ArrayList<>();

    private @Nullable ClassLoader loader;
    private @Nullable Catalog catalog;

    /** Standard output, which gets only the result. It is flushed when the command ends. */
    final PrintWriter out() {
        return command.commandLine().getOut();
    }

    /** Standard error, which gets progress and remarks. */
    final PrintWriter err() {
        return command.commandLine().getErr();
    }

    final Catalog catalog() {
        if (catalog == null) {
            catalog = Plugins.load(() -> Catalog.load(loader()));
        }
        return catalog;
    }

    final ClassLoader loader() {
        if (loader == null) {
            loader = Plugins.loader(plugins);
            if (!plugins.isEmpty()) {
                // A jar with no game may hold the teacher's own agents, which students must not read.
                Workload.share(plugins.stream().filter(Plugins::addsGames).toList());
            }
        }
        return loader;
    }

    /** Lets the chosen command begin slow work on another core, while its options are being read. */
    public void prepare() {}
}
