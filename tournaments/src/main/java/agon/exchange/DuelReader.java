package agon.exchange;

import agon.result.Effort;
import agon.result.Result;
import agon.spec.BadInput;
import agon.text.Pgn;
import agon.text.Sheet;
import java.io.BufferedReader;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads who played whom and who won, from CSV and PGN. */
final class DuelReader {
    // The titles of the three columns, as Sheet.key gives them.
    private static final List<String> FIRST = sideTitles("first", "white", "1", "a");
    private static final List<String> SECOND = sideTitles("second", "black", "2", "b");
    private static final List<String> RESULT = List.of("result", "winner", "outcome", "whitescore", "score", "res");

    private static final Pattern DASH = Pattern.compile("\\s{0,9}[\\p{Pd}−:]\\s{0,9}");
    private static final Pattern DRAW = Pattern.compile("(1/2|0?[.,]5)-\\1|1/2|=|drawn?|tie");
    private static final Pattern DECIMAL = Pattern.compile("\\d?[.,]?\\d{1,20}(e[-+]\\d\\d?)?");

    /** What pairing programs and PGN write in place of a player. */
    private static final Set<String> NOBODY = Set.of("?", "bye", "-bye-", "not paired", "spielfrei");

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
                "engine" + number,
                "model" + letter);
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
        List<String> sides = List.of(side(sheet, first), side(sheet, second));
        boolean namesWinner = Sheet.key(sheet.titles().get(result)).equals("winner");
        sheet.forEachRow(row -> {
            List<String> names = List.of(row.cells().get(first), row.cells().get(second));
            String written = row.cells().get(result);
            if (namesWinner && written.isEmpty() && !names.contains("")) {
                throw new BadInput("it has no winner. Write draw for a draw, or * for an unfinished game");
            }
            int winner =
                    namesWinner && names.contains(written) ? names.indexOf(written) : sides.indexOf(Sheet.key(written));
            add(names, winner < 0 || written.isEmpty() ? written : winner == 0 ? "1-0" : "0-1", isChess);
        });
    }

    /** A result may name the winner's side, which is its column's title or, for a title such as white_id, its colour. */
    private static String side(Sheet sheet, int column) {
        return Sheet.key(sheet.titles().get(column)).replaceFirst("(?<=white|black).*", "");
    }

    void readPgn(BufferedReader text) throws IOException {
        Pgn.read(text, game -> {
            List<String> names =
                    List.of(game.tags().getOrDefault("white", "?"), game.tags().getOrDefault("black", "?"));
            String tagged = game.tags().getOrDefault("result", "*");
            String last = game.moves().substring(game.moves().lastIndexOf(' ') + 1);
            Double lastScore = score(last, false);
            Double taggedScore = score(tagged, false);
            if (lastScore != null && taggedScore != null && !lastScore.equals(taggedScore)) {
                throw new BadInput("its Result is " + tagged + ", but its moves end in " + last);
            } else if (names.contains("") || names.get(0).equals(names.get(1))) {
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

    /**
     * The first player's score, or null if the text gives none.
     *
     * @param isChess whether a lone number is White's score. In other files a 0 or 1 may as well be a draw or a seat.
     */
    private static @Nullable Double score(String written, boolean isChess) {
        String result = plain(written);
        if (result.equals("1-0") || result.equals("0-1")) {
            return result.equals("1-0") ? 1.0 : 0.0;
        } else if (DRAW.matcher(result).matches()) {
            return 0.5;
        } else if (isChess && DECIMAL.matcher(result).matches()) {
            double number = Double.parseDouble(result.replace(',', '.'));
            return number == 0 || number == 0.5 || number == 1 ? number : null;
        }
        return null;
    }

    /** With one kind of dash and of digit, and with ½ as 1/2. */
    private static String plain(String result) {
        return DASH.matcher(Normalizer.normalize(result, Normalizer.Form.NFKC))
                .replaceAll("-")
                .replace('⁄', '/')
                .toLowerCase(Locale.ROOT);
    }

    private void add(List<String> names, String written, boolean isChess) {
        Double score = score(written, isChess);
        if (names.stream().anyMatch(name -> NOBODY.contains(name.toLowerCase(Locale.ROOT)))) {
            withoutOpponent++;
        } else if (score != null) {
            List<Integer> pair = players.of(names);
            List<Result.Seat> seats = List.of(
                    new Result.Seat(pair.get(0), score, null, Effort.NONE),
                    new Result.Seat(pair.get(1), 1 - score, null, Effort.NONE));
            results.accept(new Result(0, 0, Result.UNRELATED, 0, 0, 0, seats));
        } else if (UNFINISHED.contains(plain(written))) {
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
