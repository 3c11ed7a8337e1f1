package agon.server;

import agon.access.Accounts;
import agon.access.Gate;
import agon.agent.Catalog;
import agon.api.Api;
import agon.api.Metrics;
import agon.api.SubmissionsApi;
import agon.arena.Arena;
import agon.definition.Draft;
import agon.hosting.Hosting;
import agon.http.Routes;
import agon.ladder.Ladders;
import agon.live.Reports;
import agon.lobby.Friendlies;
import agon.lobby.LiveMatches;
import agon.lobby.Lobby;
import agon.lobby.Logins;
import agon.lobby.Seeks;
import agon.lobby.ServerCatalog;
import agon.lobby.ServerRuns;
import agon.local.LocalArena;
import agon.spec.BadInput;
import agon.store.Store;
import agon.thread.Daemons;
import agon.transport.Endpoints;
import agon.transport.Transport;
import agon.upload.Intake;
import io.netty.handler.ssl.SslContext;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A running server. Its store and arenas are its caller's, to be closed after it. */
public final class Server implements AutoCloseable {

    private static final int CHORE_THREADS = 4;

    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final ExecutorService handlers = Executors.newCachedThreadPool(Daemons.named("http"));
    private final ExecutorService chores = Executors.newFixedThreadPool(CHORE_THREADS, Daemons.named("chores"));

    /** These are apart from the chores, so that a bot's seek never waits while a long ladder is read. */
    private final ExecutorService reporting = Executors.newCachedThreadPool(Daemons.named("reports"));

    private final List<Extension> extensions = new ArrayList<>();
    private final ServerSettings settings;
    private final InetAddress address;
    private final Gate gate;
    private final Transport transport;
    private final Lobby lobby;
    private final ServerRuns runs;
    private final Intake intake;
    private final Services services;
    private final int port;
    private final List<Long> served;

    private Server(
            ServerSettings settings, Store store, Catalog catalog, LocalArena local, Arena arena, List<Draft> files) {
        this.settings = settings;
        address = resolve(settings.host());
        // The files are read before any thread starts, so that refusing them leaves nothing running.
        SslContext tls = settings.tls() == null ? null : settings.tls().context();
        store.failure().thenAccept(stopped::completeExceptionally);
        Accounts accounts = new Accounts(store);
        LiveMatches live = new LiveMatches(local);
        ServerCatalog offered = new ServerCatalog(catalog, local);
        Reports reports = new Reports(store, reporting);
        Routes routes = new Routes();
        lobby = new Lobby(live, stopped::completeExceptionally);
        runs = new ServerRuns(store, live);
        Ladders ladders = new Ladders(store, catalog, lobby, runs, local, reports, reporting);
        Friendlies friendlies = new Friendlies(store, live, runs);
        intake = new Intake(store, catalog, local, ladders, friendlies);
        Hosting hosting = new Hosting(store, catalog, lobby, runs, local, arena, ladders, intake);
        Logins logins = new Logins(lobby, accounts, offered.names());
        lobby.add(logins);
        gate = new Gate(address.isLoopbackAddress(), settings.guests(), settings.publicHosts(), accounts);
        Seeks seeks = new Seeks(lobby, offered, accounts, friendlies, ladders::of, chores);
        transport = new Transport(new Endpoints(gate, logins, seeks, routes, handlers), tls);
        try {
            int botPort = transport.listenForBots(new InetSocketAddress(address, settings.botPort()));
            port = transport.listenForHttp(new InetSocketAddress(address, settings.port()));
            intake.start();
            served = hosting.serve(files);
            services = new Services(botPort, store, catalog, reports, lobby, runs, offered, hosting, intake);
            new Api(store, reports, lobby, runs, hosting).install(routes);
            new SubmissionsApi(store, intake).install(routes);
            routes.get("/metrics", new Metrics(lobby, hosting, transport::connections));
            for (Extension extension : ServiceLoader.load(Extension.class, Server.class.getClassLoader())) {
                extension.install(services, routes);
                extensions.add(extension);
            }
            transport.open();
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    /**
     * Resumes what an earlier server left, begins the tournaments of these files, and then lets clients in.
     *
     * @param arena plays the hosted matches that have no remote seat; it is {@code local} unless there are workers
     */
    public static Server start(
            ServerSettings settings, Store store, Catalog catalog, LocalArena local, Arena arena, Draft... files) {
        List<Draft> drafts = List.of(files);
        return new Server(settings, store, Hosting.withItsGames(catalog, store, drafts), local, arena, drafts);
    }

    /** The ID of each file's tournament. */
    public List<Long> served() {
        return served;
    }

    public Services services() {
        return services;
    }

    /** Of the pages, with no slash at its end. */
    public String url() {
        return url("http", "https", port);
    }

    public String botUrl() {
        return url("tcp", "tls", services.botPort());
    }

    public String webSocketUrl() {
        return url("ws", "wss", port) + "/bot";
    }

    public boolean isOnEveryAddress() {
        return address.isAnyLocalAddress();
    }

    public boolean admitsGuests() {
        return gate.admitsGuests();
    }

    /** Complete it to ask the server's owner to close it. It fails by itself if results can't be stored. */
    public CompletableFuture<Void> stopped() {
        return stopped;
    }

    /** Matches are cut short before their connections are, so that stopping makes nobody forfeit. */
    @Override
    public void close() {
        transport.stopListening();
        handlers.shutdown();
        extensions.forEach(Extension::close);
        intake.close();
        lobby.close();
        runs.close();
        transport.close();
        chores.shutdownNow();
        reporting.shutdownNow();
        stopped.complete(null);
    }

    private String url(String plain, String secure, int onPort) {
        String host = isOnEveryAddress() ? "localhost" : settings.host();
        return (settings.tls() == null ? plain : secure) + "://" + NetUtil.toSocketAddressString(host, onPort);
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException unknown) {
            throw new BadInput(
                    "--host " + BadInput.quote(host) + " is not an address, or a name that has one", unknown);
        }
    }
}
