package agon.exchange;

import agon.result.Effort;
import agon.result.Result;
import agon.spec.BadInput;
import agon.text.Pgn;
import agon.text.Sheet;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads who played whom and who won, from CSV and PGN. */
final class DuelReader {
    // The titles of the three columns, as Sheet.key gives them.
    private static final List<String> FIRST = sideTitles("first", "white", "1", "a");
    private static final List<String> SECOND = sideTitles("second", "black", "2", "b");
    private static final List<String> RESULT = List.of("result", "winner", "outcome", "whitescore", "score", "res");

    private static final Pattern DASH = Pattern.compile("\\s{0,9}[\\p{Pd}−:]\\s{0,9}");
    private static final Map<String, Double> SCORES = Map.of(
            "1-0", 1.0, "0-1", 0.0, "1/2-1/2", 0.5, "½-½", 0.5, "0.5-0.5", 0.5, "0,5-0,5", 0.5, ".5-.5", 0.5, "draw",
            0.5, "1/2", 0.5, "=", 0.5);

    /** Chess gives a result as White's score. In other files a lone 0 or 1 may as well be a draw or a seat. */
    private static final Map<String, Double> WHITE_SCORES = Map.of(
            "1", 1.0, "1.0", 1.0, "0", 0.0, "0.0", 0.0, "0.5", 0.5, "0,5", 0.5, "½", 0.5, "white", 1.0, "black", 0.0);

    /** Games that were not finished, or were awarded without being played. They say nothing of strength. */
    private static final Set<String> UNFINISHED = Set.of(
            "",
            "*",
            "?",
            "-",
            "unfinished",
            "ongoing",
            "aborted",
            "0-0",
            "+/-",
            "-/+",
            "-/-",
            "+--",
            "--+",
            "+-",
            "-+",
            "1f-0f",
            "0f-1f");

    private final Outsiders players;
    private final Consumer<Result> results;
    private long unfinished;
    private long withoutOpponent;

    DuelReader(Outsiders players, Consumer<Result> results) {
        this.players = players;
        this.results = results;
    }

    private static List<String> sideTitles(String order, String colour, String number, String letter) {
        return List.of(
                order,
                colour,
                colour + "player",
                colour + "name",
                colour + "username",
                colour + "id",
                order + "player",
                "player" + number,
                "player" + letter,
                "engine" + number);
    }

    void readCsv(BufferedReader text) throws IOException {
        Sheet sheet =
                Sheet.open(text, key -> FIRST.contains(key) || SECOND.contains(key) || RESULT.contains(key) ? 1 : 0);
        int first = sheet.column(FIRST);
        int second = sheet.column(SECOND);
        int result = sheet.column(RESULT);
        if (first < 0 || second < 0 || result < 0) {
            throw new BadInput("no line is a header with the columns first, second, result, or white, black, result. "
                    + sheet.listColumns());
        }
        boolean isChess = Sheet.key(sheet.titles().get(first)).startsWith("white");
        boolean namesWinner = Sheet.key(sheet.titles().get(result)).equals("winner");
        sheet.forEachRow(row -> {
            List<String> names = List.of(row.cells().get(first), row.cells().get(second));
            String written = row.cells().get(result);
            if (namesWinner && written.isEmpty() && !names.contains("")) {
                throw new BadInput("it has no winner. Write draw for a draw, or * for an unfinished game");
            }
            int winner = namesWinner && !written.isEmpty() ? names.indexOf(written) : -1;
            add(names, winner < 0 ? written : winner == 0 ? "1-0" : "0-1", isChess);
        });
    }

    void readPgn(BufferedReader text) throws IOException {
        Pgn.read(text, game -> {
            List<String> names =
                    List.of(game.tags().getOrDefault("white", "?"), game.tags().getOrDefault("black", "?"));
            String tagged = game.tags().getOrDefault("result", "*");
            String last = game.moves().substring(game.moves().lastIndexOf(' ') + 1);
            Double lastScore = SCORES.get(last);
            if (lastScore != null && !lastScore.equals(SCORES.getOrDefault(tagged, lastScore))) {
                throw new BadInput("its Result is " + tagged + ", but its moves end in " + last);
            } else if (names.contains("?") || names.contains("") || names.get(0).equals(names.get(1))) {
                withoutOpponent++;
            } else {
                add(names, lastScore == null ? tagged : last, true);
            }
        });
    }

    /** A sentence about the games that were not rated, or an empty one. */
    String passedOver() {
        StringJoiner counts = new StringJoiner(" and ", "Passed over ", ".").setEmptyValue("");
        if (unfinished > 0) {
            counts.add(unfinished + (unfinished == 1 ? " unfinished game" : " unfinished games"));
        }
        if (withoutOpponent > 0) {
            counts.add(withoutOpponent + (withoutOpponent == 1 ? " game" : " games")
                    + " without two different named players");
        }
        return counts.toString();
    }

    private void add(List<String> names, String written, boolean isChess) {
        String result = DASH.matcher(written).replaceAll("-").toLowerCase(Locale.ROOT);
        Double score = SCORES.getOrDefault(result, isChess ? WHITE_SCORES.get(result) : null);
        if (score != null) {
            List<Integer> pair = players.of(names);
            List<Result.Seat> seats = List.of(
                    new Result.Seat(pair.get(0), score, null, Effort.NONE),
                    new Result.Seat(pair.get(1), 1 - score, null, Effort.NONE));
            results.accept(new Result(0, 0, Result.UNRELATED, 0, 0, 0, seats));
        } else if (UNFINISHED.contains(result)) {
            unfinished++;
        } else {
            throw new BadInput(
                    "the result " + BadInput.quote(written) + " should be 1-0, 0-1, 1/2-1/2, or * if unfinished"
                            + (written.chars().anyMatch(Character::isDigit)
                                    ? ". If a spreadsheet took it for a date, format that column as text"
                                    : ""));
        }
    }
}
