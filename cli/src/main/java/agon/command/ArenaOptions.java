package agon.command;

import agon.agent.Catalog;
import agon.arena.Arena;
import agon.game.Game;
import agon.local.LocalArena;
import agon.match.Entrant;
import java.io.PrintWriter;
import java.util.OptionalInt;
import picocli.CommandLine.Command;

/** Where a command's matches are played. */
@Command
final class ArenaOptions {
    /** An open arena. {@code local} is this machine's part of it. */
    record Venue(Arena arena, LocalArena local) implements AutoCloseable {
        /** Throws {@link agon.spec.BadInput} if the entrant can't play. */
        void check(Game game, Entrant entrant) {
            local.check(game, entrant);
        }

        @Override
        public void close() {
            arena.close();
        }
    }

    static int cores(OptionalInt concurrency) {
        return concurrency.orElse(Runtime.getRuntime().availableProcessors());
    }

    Venue open(Catalog catalog, OptionalInt concurrency, PrintWriter err) {
        LocalArena local = new LocalArena(catalog, cores(concurrency));
        return new Venue(local, local);
    }
}
