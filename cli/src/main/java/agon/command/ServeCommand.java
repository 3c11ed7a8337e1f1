package agon.command;

import agon.agent.Catalog;
import agon.command.ArenaOptions.Venue;
import agon.definition.Draft;
import agon.definition.TournamentFile;
import agon.server.Server;
import agon.server.ServerSettings;
import agon.store.Claim;
import agon.store.Store;
import agon.store.Tournament;
import agon.terminal.Interruption;
import agon.text.Plain;
import agon.transport.Tls;
import com.google.auto.service.AutoService;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon serve}. */
@AutoService(Subcommand.class)
@Command(name = "serve", description = "Runs a server for bots, tournaments and the web pages, until you stop it.")
public final class ServeCommand extends Subcommand {

    private record Hosted(long id, String name, String status) {}

    private record Listening(
            String url, String botUrl, String webSocketUrl, boolean guests, boolean uploads, List<Hosted> tournaments) {
        String text() {
            StringBuilder text = new StringBuilder("Pages  " + url + "\nBots   " + botUrl + " or " + webSocketUrl);
            text.append(guests ? "" : ", with a token from 'agon bots add'");
            text.append(uploads ? "\nUploads " + url + "/submit, and for organisers " + url + "/class" : "");
            tournaments.forEach(hosted -> text.append(
                    "\nTournament " + hosted.id() + " is " + hosted.status() + ": " + Plain.line(hosted.name())));
            return text.toString();
        }
    }

    @Parameters(
            paramLabel = "FILE",
            description = "Tournament files to host. An unfinished tournament goes on where it stopped.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--port",
            converter = Converters.Port.class,
            paramLabel = "N",
            description = "The port for the pages, the API and WebSockets (default: 8080; 0 for any).")
    int port = 8080;

    @Option(
            names = "--bot-port",
            converter = Converters.Port.class,
            paramLabel = "N",
            description = "The port for bots that use TCP (default: 7070; 0 for any).")
    int botPort = 7070;

    @Option(
            names = {"-g", "--game"},
            paramLabel = "exec:COMMAND",
            description = "Offers a game of your own. Bots and pages know it by the name that it gives itself.")
    List<String> games = new ArrayList<>();

    @Option(names = "--guests", description = "Admits bots without a token from other machines too.")
    boolean guests;

    @Option(
            names = "--public-host",
            paramLabel = "NAME",
            description = "The name or URL that users type, if the server is behind a reverse proxy or a tunnel.")
    List<String> publicHosts = new ArrayList<>();

    @Option(names = "--concurrency", paramLabel = "N", description = "How many local players may think at once.")
    @Nullable
    Integer concurrency;

    @Option(
            names = "--accept-changes",
            description = "Carries on with entrants that have changed, and says so in the report.")
    boolean acceptsChanges;

    @Mixin
    DatabaseOption database;

    @Mixin
    ArenaOptions arenas;

    @Mixin
    FormatOption format;

    @Override
    @SuppressWarnings("try") // The claim is only held.
    public Integer call() throws InterruptedException {
        ServerSettings settings = new ServerSettings(arenas.host, port, botPort, guests, publicHosts, tls());
        Draft[] drafts = files.stream().map(TournamentFile::read).toArray(Draft[]::new);
        OptionalInt cores = concurrency == null ? OptionalInt.empty() : OptionalInt.of(concurrency);
        Catalog catalog = catalog().offering(games.stream().map(catalog()::game).toList());
        try (Store store = open();
                Claim serving = store.claimForServer();
                Venue venue = arenas.open(catalog(), cores, err());
                Server server = Server.start(settings, store, catalog, venue.local(), venue.arena(), drafts)) {
            Interruption interruption = new Interruption(() -> server.stopped().complete(null));
            try (interruption) {
                announce(server, store);
                server.stopped().get();
                return ExitCode.OK;
            }
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof UncheckedIOException unstored) {
                throw unstored;
            }
            LoggerFactory.getLogger(Server.class).error("The server can't go on", failed.getCause());
            return ExitCode.SOFTWARE;
        }
    }

    private Store open() {
        Store store = database.open();
        store.fingerprints().acceptChanges(acceptsChanges);
        return store;
    }

    private void announce(Server server, Store store) {
        List<Hosted> hosted = new ArrayList<>();
        for (long id : server.served()) {
            Tournament tournament = store.tournaments().get(id);
            hosted.add(new Hosted(
                    id, tournament.definition().name(), tournament.status().toString()));
        }
        Listening listening = new Listening(
                server.url(),
                server.botUrl(),
                server.webSocketUrl(),
                server.admitsGuests(),
                !server.services().intake().takingUploads().isEmpty(),
                hosted);
        format.print(out(), listening, listening::text);
        if (server.isOnEveryAddress()) {
            err().println("On other machines, replace localhost with this machine's name (" + WorkerPool.machine()
                    + ") or address.");
            err().flush();
        }
        out().flush();
    }

    private @Nullable Tls tls() {
        return arenas.certificates == null || arenas.key == null ? null : new Tls(arenas.certificates, arenas.key);
    }
}
