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
import java.util.function.Function;
import java.util.stream.Collectors;

/** Adds the lab's routes to a server. */
@AutoService(Extension.class)
public final class Lab implements Extension {
    @Override
    public void install(Services services, Routes routes) {
        Lookups lookups = new Lookups(services);
        Races races = new Races(services);
        Hindsight hindsight = new Hindsight(
                services, new FairQueue(services.lobby().liveMatches().newShare(), System::nanoTime));
        routes.get("/data/matches/{id}/review", hindsight::review);
        routes.get("/data/matches/{id}/log", request -> Response.json(hindsight.log(request)));
        routes.get("/data/about", request -> Response.json(lookups.about(request)));
        routes.get("/data/game", request -> Response.json(lookups.game(request)));
        routes.get("/data/position", request -> Response.json(lookups.position(request)));
        routes.get("/data/formula", request -> Response.json(lookups.formula(request)));
        routes.post("/data/rosters", work(Races.Roster.class, races::roster));
        routes.post("/data/races", work(Races.Race.class, races::race));
        routes.post("/data/searches", work(Searches.Question.class, new Searches(services)::search));
    }

    private static <T> Function<Request, Response> work(Class<T> type, Function<T, Object> worker) {
        return request -> {
            if (!request.mayAdminister()) {
                throw new Refusal(401, "this needs the admin token, from 'agon bots add --admin'");
            }
            return Response.json(worker.apply(read(request.body(), type)));
        };
    }

    /** Every field is required, and none may be null. */
    private static <T> T read(String body, Class<T> type) {
        try {
            JsonNode json = Json.MAPPER.readTree(body);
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
