package agon.exchange;

import agon.definition.PointsRules;
import agon.game.Game;
import agon.game.Games;
import agon.game.Scoring;
import agon.match.Reason;
import agon.result.Effort;
import agon.result.Result;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.PastedText;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import agon.standings.Standings;
import agon.text.TypedJson;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Folds the lines of one or more exports of the same game into standings. */
final class ExportReader {
    private static final ObjectReader LINES = new ObjectMapper(TypedJson.syntax())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .readerFor(Line.class);

    /** The fields of a line that ratings need. */
    record Line(
            long match,
            @Nullable Integer round,
            @Nullable Integer opening,
            @Nullable String game,
            @Nullable String scoring,
            @Nullable String position,
            @Nullable List<String> players,
            @Nullable List<String> moves,
            @Nullable List<Double> scores,
            @Nullable Double cost,
            @Nullable List<Forfeit> faults) {}

    record Forfeit(int seat, @Nullable String reason) {}

    private final Games games;
    private final Outsiders players;
    private final Function<ResultsFile.Kind, Standings> standingsOf;

    /** Rounds are numbered afresh as they appear, so that a wild number in the file can't cost memory. */
    private final Map<Integer, Integer> rounds = new HashMap<>();

    private @Nullable String gameSpec;
    private int seats;
    private @Nullable Standings standings;

    /** @param standingsOf gives the standings for a game of this kind */
    ExportReader(Games games, Outsiders players, Function<ResultsFile.Kind, Standings> standingsOf) {
        this.standingsOf = standingsOf;
        this.games = games;
        this.players = players;
    }

    void read(Reader text) throws IOException {
        try (MappingIterator<Line> lines = LINES.readValues(new PastedText(text))) {
            while (lines.hasNextValue()) {
                String place = "line " + lines.getCurrentLocation().getLineNr();
                Line line = Objects.requireNonNullElseGet(lines.nextValue(), () -> {
                    throw new BadInput(place + ": null is not a match");
                });
                standings = standings != null ? standings : BadInput.at(place, () -> begin(line));
                standings.add(BadInput.at(place, () -> result(line)));
            }
        } catch (JsonProcessingException broken) {
            String place = broken.getLocation() == null
                    ? "a line"
                    : "line " + broken.getLocation().getLineNr();
            throw new BadInput(place + " is not a match as 'agon export' writes it", broken);
        }
    }

    private Standings begin(Line first) {
        gameSpec = first.game();
        if (gameSpec == null) {
            throw new BadInput("a match needs its game, players and scores");
        }
        // An export may come from anyone, so the command of a game's rules is never run.
        if (first.scoring() != null || Spec.parse(gameSpec).name().equals(RulesCommand.EXEC)) {
            Scoring stated = Names.constant("scoring", String.valueOf(first.scoring()), Scoring.class);
            seats = first.players() == null ? 1 : Math.max(1, first.players().size());
            return standingsOf.apply(new ResultsFile.Kind(stated, PointsRules.NONE, seats));
        }
        Game game = games.get(gameSpec);
        Scoring scoring = game.traits().scoring();
        seats = game.seats();
        return standingsOf.apply(new ResultsFile.Kind(scoring, PointsRules.of(game), seats));
    }

    private Result result(Line line) {
        if (!Objects.equals(gameSpec, line.game())) {
            throw new BadInput("this match is not of " + gameSpec + ", as the first is. Rate one game at a time");
        }
        List<String> names = line.players();
        List<Double> scores = line.scores();
        if (names == null
                || scores == null
                || names.size() != seats
                || scores.size() != seats
                || scores.stream().anyMatch(score -> score == null || !Double.isFinite(score))) {
            throw new BadInput("a match of this game needs " + seats + " players and scores");
        }
        Double cost = line.cost();
        if (cost != null && !(cost >= 0 && Double.isFinite(cost))) {
            throw new BadInput("a cost must be finite and not negative");
        }
        List<Integer> numbers = players.of(names);
        List<String> moves = Objects.requireNonNullElse(line.moves(), List.of());
        Effort effort = new Effort(moves.size() / seats, 0, 0, 0, 0);
        List<Result.Seat> all = new ArrayList<>();
        for (int seat = 0; seat < seats; seat++) {
            all.add(new Result.Seat(numbers.get(seat), scores.get(seat), forfeit(line, seat), effort, cost));
        }
        int round = rounds.computeIfAbsent(
                Objects.requireNonNullElse(line.round(), -rounds.size()), first -> rounds.size() + 1);
        int opening = Objects.requireNonNullElse(line.opening(), round);
        return new Result(
                line.match(), round, opening, Objects.hash(line.position(), String.join(" ", moves)), 0, 0, all);
    }

    private static @Nullable Reason forfeit(Line line, int seat) {
        return Objects.requireNonNullElse(line.faults(), List.<Forfeit>of()).stream()
                .filter(fault -> fault != null && fault.seat() == seat)
                .flatMap(fault -> Arrays.stream(Reason.values())
                        .filter(reason -> reason.toString().equals(fault.reason())))
                .findFirst()
                .orElse(null);
    }
}
