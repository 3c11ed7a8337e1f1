package agon.exec;

import agon.game.Scoring;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Numbers;
import agon.spec.RulesCommand;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * The first message of a rules program, which says what kind of game it is.
 *
 * @param chance true if the program says that chance moves, which otherwise is found out by playing
 * @param mostMoves the length at which a puzzle ends unsolved, and any other match is taken to have no end
 * @param timeout how long an answer may take before the program is taken to hang
 * @param playouts whether it can play random matches by itself
 */
record RulesHello(
        String name,
        int seats,
        Scoring scoring,
        String eval,
        boolean chance,
        int mostMoves,
        Duration timeout,
        boolean playouts) {
    private static final int MOST_SEATS = 4;
    private static final int USUAL_MOVES = 10_000;
    private static final int USUAL_PUZZLE_MOVES = 1000;
    private static final int MOST_MOVES = 1_000_000;
    private static final String USUAL_TIMEOUT_MILLIS = "10000";
    private static final int LONGEST_TIMEOUT_MILLIS = 3_600_000;

    /** Throws {@link BadInput} at the first field that is wrong. */
    static RulesHello read(JsonNode hello) {
        require(hello.path("protocol").asInt() == 1, "say \"protocol\":1, since Agon supports no other version");
        String name = hello.path("name").asText("").toLowerCase(Locale.ROOT);
        require(name.matches("[a-z0-9][\\w-]{0,39}"), "a name has 1 to 40 letters, digits, - and _, such as my-game");
        require(!name.equals(RulesCommand.EXEC), "a game needs another name than exec");
        String kind = hello.path("scoring").asText("shares");
        Scoring scoring = switch (kind) {
            case "shares" -> Scoring.SHARES;
            case "points" -> Scoring.POINTS;
            case "puzzle" -> Scoring.SOLVED;
            default -> throw Names.unknown("scoring", kind, List.of("shares", "points", "puzzle"));
        };
        boolean isPuzzle = scoring == Scoring.SOLVED;
        int seats = Numbers.integer("seats", hello.path("seats").asText(isPuzzle ? "1" : "2"), 1, MOST_SEATS);
        require(!isPuzzle || seats == 1, "a puzzle has one seat");
        require(scoring != Scoring.SHARES || seats > 1, "a game of one seat needs the scoring points or puzzle");
        String usualMoves = String.valueOf(isPuzzle ? USUAL_PUZZLE_MOVES : USUAL_MOVES);
        return new RulesHello(
                name,
                seats,
                scoring,
                hello.path("eval").asText(scoring == Scoring.POINTS ? ExecGame.SCORE : "0"),
                hello.path("chance").asBoolean(),
                Numbers.integer("the most moves", hello.path("mostMoves").asText(usualMoves), 1, MOST_MOVES),
                Duration.ofMillis(Numbers.whole(
                        "timeoutMs", hello.path("timeoutMs").asText(USUAL_TIMEOUT_MILLIS), 1, LONGEST_TIMEOUT_MILLIS)),
                hello.path("playouts").asBoolean());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInput(otherwise);
        }
    }
}
