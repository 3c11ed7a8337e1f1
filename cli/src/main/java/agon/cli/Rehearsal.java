package agon.cli;

import agon.agent.Catalog;
import agon.game.Games;
import agon.terminal.OutOfMemory;
import agon.windows.StandardStream;
import agon.windows.Windows;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * Prepares for quick starts. It runs the usual commands briefly, so that the launcher learns which classes to keep
 * ready, and unpacks SQLite's library, which would otherwise be unpacked at every start.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes the folder for the library and for scratch files. */
    public static void main(String[] args) throws IOException {
        OutOfMemory.watch();
        String library = LibraryLoaderUtil.getNativeLibName();
        try (InputStream packed =
                Rehearsal.class.getResourceAsStream(LibraryLoaderUtil.getNativeLibResourcePath() + "/" + library)) {
            Files.copy(packed, Path.of(args[0], library));
        }
        System.setProperty("org.sqlite.lib.path", args[0]);

        String database = "--db=" + Path.of(args[0], "rehearsal.db");
        Path file = Files.writeString(Path.of(args[0], "rehearsal.yaml"), "rounds: 1\nnodes: 50\n");
        if (Windows.isThisSystem()) {
            // Every command asks this, and so needs the classes that call Windows.
            StandardStream.OUT.isConsole();
        }
        run("--help");
        run("list", "games");
        Catalog catalog = Catalog.bundled();
        catalog.games().types().names().forEach(game -> run("show", "--game", game));
        run("analyze", "--agent", "id:depth=1", "--format", "json");
        String heuristic = catalog.game(Games.defaultName()).traits().heuristic();
        run("run", database, file.toString(), "-a", "id:eval=1 - 2*" + heuristic, "-a", "alphabeta:depth=1");
        run(
                "run",
                database,
                file.toString(),
                "-a",
                "random",
                "-a",
                "greedy",
                "-a",
                "minimax",
                "-a",
                "mcts",
                "--format",
                "json");
        run("export", database);
        System.exit(0);
    }

    private static void run(String... args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.run(nowhere, nowhere, args);
    }
}
