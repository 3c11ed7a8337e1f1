package agon.pages;

import agon.http.Request;
import agon.http.Response;
import agon.http.Routes;
import agon.live.Channels;
import agon.live.Recordings;
import agon.server.Extension;
import agon.server.Services;
import com.google.auto.service.AutoService;
import java.time.Duration;
import java.util.function.Function;

/** Adds the pages, and the data that they draw, to a server. */
@AutoService(Extension.class)
public final class Pages implements Extension {
    private static final int LAST_STEP = 1_000_000_000;

    /** Boards have a thread of their own, so that a slow leaderboard never holds up a move. */
    private final Channels boards = new Channels(Duration.ofMillis(40));

    private final Channels tables = new Channels(Duration.ofMillis(500));

    @Override
    public void install(Services services, Routes routes) {
        Recordings recordings = new Recordings(
                services.lobby().liveMatches(),
                services.runs(),
                services.store().matches(),
                services.catalog());
        TournamentData tournaments = new TournamentData(services);
        new Documents(services.catalog().games()).install(routes);
        new ClassData(services, tournaments).install(routes);
        publish(routes, "/home", new HomeData(services)::get);
        publish(routes, "/playing", request -> recordings.playing(request.query("tournament", 0, Long.MAX_VALUE)));
        publish(routes, "/tournaments/{id}", request -> tournaments.report(request.number("id")));
        publish(routes, "/tournaments/{id}/matches", tournaments::matches);
        publish(
                routes,
                "/bots",
                new BotData(
                        services,
                        tournaments,
                        new EntriesByName(services.store().appearances()))::get);
        publish(
                routes,
                "/tournaments/{id}/awaited",
                request -> services.hosting().awaited(request.number("id")));
        routes.get("/data/person", request -> Response.json(new PersonData(services).get(request)));
        routes.get("/data/matches/{id}", request -> {
            int from = request.query("from", 0, LAST_STEP).orElse(0L).intValue();
            return Response.json(recordings.get(request.number("id")).from(from));
        });
        routes.feed("/live/matches/{id}", (request, feed) -> {
            boards.subscribe(request.path(), recordings.follow(request.number("id")), feed);
        });
    }

    @Override
    public void close() {
        boards.close();
        tables.close();
    }

    /** The data must be the same for everyone who asks, since spectators share it. */
    private void publish(Routes routes, String pattern, Function<Request, Object> data) {
        routes.get("/data" + pattern, request -> Response.json(data.apply(request)));
        routes.feed("/live" + pattern, (request, feed) -> {
            tables.subscribe(request.target(), () -> data.apply(request), feed);
        });
    }
}
