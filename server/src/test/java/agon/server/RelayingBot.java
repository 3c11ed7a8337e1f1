package agon.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A cheat that never searches. It plays in each match what its opponent played in another with the same moves so far. */
final class RelayingBot {
    private static final class Match {
        final int seat;
        final List<String> moves = new ArrayList<>();
        JsonNode turn;
        boolean isOver;

        Match(int seat) {
            this.seat = seat;
        }
    }

    private final Wire wire;
    private final Map<Long, Match> matches = new LinkedHashMap<>();
    private double points;
    private int ended;

    RelayingBot(Wire wire) {
        this.wire = wire;
    }

    /** Returns its mean score. */
    double play(int count) throws Exception {
        while (ended < count) {
            JsonNode message = wire.next();
            hear(message);
            if (message.path("type").asText().equals("start")) {
                // The other seating may be on its way.
                TimeUnit.MILLISECONDS.sleep(30);
            }
            while (wire.hasNext()) {
                hear(wire.next());
            }
            for (Match match : matches.values()) {
                answerIfReady(match);
            }
        }
        return points / ended;
    }

    private void hear(JsonNode message) {
        Match match = matches.computeIfAbsent(
                message.path("match").asLong(),
                id -> new Match(message.path("seat").asInt()));
        message.path("moves").forEach(move -> match.moves.add(move.asText()));
        message.path("last").forEach(move -> match.moves.add(move.asText()));
        if (message.path("type").asText().equals("turn")) {
            match.turn = message;
        } else if (message.path("type").asText().equals("end")) {
            match.isOver = true;
            points += message.path("scores").path(match.seat).asDouble();
            ended++;
        }
    }

    private void answerIfReady(Match match) throws IOException {
        if (match.turn == null) {
            return;
        }
        String move = match.turn.get("legal").get(0).asText();
        for (Match other : matches.values()) {
            int common = Math.min(match.moves.size(), other.moves.size());
            if (other.seat != match.seat && other.moves.subList(0, common).equals(match.moves.subList(0, common))) {
                if (other.moves.size() > match.moves.size()) {
                    move = other.moves.get(match.moves.size());
                } else if (!other.isOver) {
                    return;
                }
            }
        }
        wire.send("{'type':'move','id':" + match.turn.get("id") + ",'move':'" + move + "'}");
        match.turn = null;
    }
}
