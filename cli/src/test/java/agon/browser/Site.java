package agon.browser;

import agon.access.Accounts;
import agon.agent.Catalog;
import agon.cli.Agon;
import agon.client.Bot;
import agon.client.Client;
import agon.definition.Draft;
import agon.lobby.LiveMatch;
import agon.local.LocalArena;
import agon.message.Message;
import agon.message.Message.Seek;
import agon.message.Message.Turn;
import agon.server.Server;
import agon.server.ServerSettings;
import agon.store.Owner;
import agon.store.Store;
import agon.thread.Daemons;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A server in this JVM, with a database of its own and the bots that a test connects to it. */
final class Site implements AutoCloseable {
    final Path folder;

    private final Path database;
    private final Store store;
    private final Catalog catalog;
    private final LocalArena arena;
    private final List<Thread> bots = new ArrayList<>();
    private Server server;

    Site(Path folder) {
        this(folder, Catalog.bundled());
    }

    Site(Path folder, Catalog catalog) {
        this(folder, catalog, ServerSettings.local());
    }

    Site(Path folder, Catalog catalog, ServerSettings settings) {
        this.catalog = catalog;
        arena = new LocalArena(catalog, 2);
        this.folder = folder;
        database = folder.resolve("agon.db");
        store = Store.open(database);
        server = Server.start(settings, store, catalog, arena, arena);
    }

    String url(String path) {
        return server.url() + path;
    }

    int port() {
        return URI.create(server.url()).getPort();
    }

    LiveMatch liveMatch(long id) {
        return server.services().lobby().liveMatches().find(id).orElseThrow();
    }

    void interrupt(long tournament) {
        server.services().runs().stop(tournament);
    }

    /** Registers a bot, and returns its token. */
    String register(String name) {
        return new Accounts(store).add(List.of(name), false).get(0).token();
    }

    /** Returns once the bot has played the matches that it seeks. It is a guest if the token is null. */
    void play(String name, String token, Seek seek, Function<Turn, String> choice) throws InterruptedException {
        Message.Hello hello = new Message.Hello(Message.PROTOCOL, name, token, 1);
        new Client(agon.client.Server.at(server.botUrl()), hello, seek, line -> {}).play(Bot.moving(choice));
    }

    /** A command, on the server's database. */
    Agon.Result agon(Object... args) {
        return Agon.run(
                Stream.concat(Arrays.stream(args), Stream.of("--db", database)).toArray());
    }

    void host(Draft draft) {
        var hosting = server.services().hosting();
        hosting.start(hosting.define(draft), Owner.SERVER);
    }

    /** As an organiser's request does, which can open a ladder too. */
    void start(Draft draft) {
        server.services().hosting().start(draft);
    }

    /** With no seek, it plays the fixtures that are entered under its name. */
    void connect(String name, Seek seek, Function<Turn, String> choice) {
        play(new Client(server.botUrl(), name, seek), Bot.moving(choice));
    }

    /** As a guest if the token is null. */
    void connectAs(String name, String token, Bot bot) {
        Message.Hello hello = new Message.Hello(Message.PROTOCOL, name, token, 1);
        play(new Client(agon.client.Server.at(server.botUrl()), hello, null, line -> {}), bot);
    }

    private void play(Client client, Bot bot) {
        bots.add(Daemons.start("bot", () -> {
            try {
                client.play(bot);
            } catch (InterruptedException testIsOver) {
                Thread.currentThread().interrupt();
            }
        }));
    }

    /** Stops the server, and afterwards starts another on the same port. */
    void without(Runnable meanwhile) {
        ServerSettings same = new ServerSettings("127.0.0.1", port(), 0, false, List.of(), null);
        server.close();
        try {
            meanwhile.run();
        } finally {
            server = Server.start(same, store, catalog, arena, arena);
        }
    }

    @Override
    public void close() {
        bots.forEach(Thread::interrupt);
        try (store;
                arena) {
            server.close();
        }
    }
}
