package agon.lab;

import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.http.Routes;
import agon.json.Json;
import agon.server.Extension;
import agon.server.Services;
import agon.spec.BadInput;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Adds the lab's routes to a server. */
@AutoService(Extension.class)
public final class Lab implements Extension {
    @Override
    public void install(Services services, Routes routes) {
        Lookups lookups = new Lookups(services);
        Races races = new Races(services);
        // Most searches take milliseconds and most reviews seconds, so they have a queue each.
        Searches searches = new Searches(services, newQueue(services));
        Hindsight hindsight = new Hindsight(services, newQueue(services));
        routes.get("/data/about", request -> Response.json(lookups.about(request)));
        routes.get("/data/game", request -> Response.json(lookups.game(request)));
        routes.get("/data/position", request -> Response.json(lookups.position(request)));
        routes.post("/data/formula", request -> Response.json(lookups.formula(read(request, Lookups.Typed.class))));
        routes.post(
                "/data/searches",
                request -> searches.ask(Asker.known(request), read(request, Searches.Question.class)));
        routes.post(
                "/data/races",
                request -> Response.json(races.race(Asker.known(request), read(request, Races.Race.class))));
        routes.get(
                "/data/races/{id}", request -> Response.json(races.entered(Asker.of(request), request.number("id"))));
        routes.post(
                "/data/races/{id}/stop",
                request -> Response.json(races.stop(Asker.known(request), request.number("id"))));
        routes.post("/data/bundled-agents", request -> {
            if (!request.mayAdminister()) {
                throw new Refusal(401, "this needs the admin token, from 'agon bots add --admin'");
            }
            return Response.json(races.bundled(read(request, Races.Bundled.class)));
        });
        routes.get("/data/matches/{id}/review", hindsight::review);
        routes.get("/data/matches/{id}/log", request -> Response.json(hindsight.log(request)));
    }

    /** Its work takes turns on the agents' cores, and so never makes a timed player late. */
    private static FairQueue newQueue(Services services) {
        return new FairQueue(services.lobby().liveMatches().newShare(), System::nanoTime);
    }

    /** Every field is required, and none may be null. */
    private static <T> T read(Request request, Class<T> type) {
        try {
            JsonNode json = Json.MAPPER.readTree(request.body());
            if (json.isObject() && !hasNull(json)) {
                return Json.MAPPER
                        .readerFor(type)
                        .with(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                        .readValue(json);
            }
        } catch (IOException malformed) {
            throw new BadInput(expected(type), malformed);
        }
        throw new BadInput(expected(type));
    }

    private static boolean hasNull(JsonNode json) {
        return json.isNull() || json.valueStream().anyMatch(Lab::hasNull);
    }

    private static String expected(Class<?> type) {
        return "the body should be a JSON object with "
                + Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .collect(Collectors.joining(", "));
    }
}
