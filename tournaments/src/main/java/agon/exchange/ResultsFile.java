package agon.exchange;

import agon.definition.PointsRules;
import agon.game.Games;
import agon.game.Scoring;
import agon.report.Rated;
import agon.report.Report;
import agon.result.Effort;
import agon.result.Result;
import agon.spec.BadInput;
import agon.standings.Rankings;
import agon.standings.Standings;
import agon.text.Sheet;
import agon.text.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Rates a file of results: CSV with the columns {@code first,second,result}, or the JSON Lines of an export. */
public final class ResultsFile {
    private static final int LOOK_AHEAD = 4096;
    private static final Pattern DASH = Pattern.compile("\\s*[\\p{Pd}−:]\\s*");

    private ResultsFile() {}

    public static Report rate(Path file, Games games) {
        return TextFiles.read(file, text -> {
            Outsiders players = new Outsiders();
            Standings standings = isJson(text) ? new ExportReader(games, players).read(text) : readCsv(text, players);
            if (standings.matches() == 0) {
                throw new BadInput("has no results");
            }
            return Rated.report(String.valueOf(file.getFileName()), players.names(), standings);
        });
    }

    private static boolean isJson(BufferedReader text) throws IOException {
        char[] start = new char[LOOK_AHEAD];
        text.mark(LOOK_AHEAD);
        int length = Math.max(0, text.read(start));
        text.reset();
        return new String(start, 0, length).strip().startsWith("{");
    }

    private static Standings readCsv(BufferedReader text, Outsiders players) throws IOException {
        Standings standings =
                new Standings(PointsRules.NONE, seat -> Rankings.of(Scoring.SHARES, PointsRules.NONE, 2, seat));
        Sheet.read(text, List.of("first", "second", "result"), row -> {
            double score = firstScore(row.get(2));
            List<Integer> pair = players.of(row.subList(0, 2));
            List<Result.Seat> seats = List.of(
                    new Result.Seat(pair.get(0), score, null, Effort.NONE),
                    new Result.Seat(pair.get(1), 1 - score, null, Effort.NONE));
            standings.add(new Result(0, 0, Result.UNRELATED, 0, 0, 0, seats));
        });
        players.refuseLookalikes();
        return standings;
    }

    private static double firstScore(String result) {
        return switch (DASH.matcher(result).replaceAll("-").toLowerCase(Locale.ROOT)) {
            case "1-0" -> 1;
            case "0-1" -> 0;
            case "1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5", ".5-.5", "draw" -> 0.5;
            default ->
                throw new BadInput("the result " + BadInput.quote(result) + " should be 1-0, 0-1 or 1/2-1/2"
                        + (result.matches(".*\\d.*")
                                ? ". If a spreadsheet took it for a date, format that column as text"
                                : ""));
        };
    }
}
