package agon.exchange;

import agon.definition.NamedAnchor;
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
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rates files of results: CSV with the columns {@code first,second,result}, or the JSON Lines of an export. */
public final class ResultsFile {
    private static final int LOOK_AHEAD = 4096;
    private static final Pattern DASH = Pattern.compile("\\s*[\\p{Pd}−:]\\s*");

    private static final Kind DUELS = new Kind(Scoring.SHARES, PointsRules.NONE, 2);

    /** What ranking needs to know of a game. */
    record Kind(Scoring scoring, PointsRules points, int seats) {}

    private final Outsiders players = new Outsiders();
    private final ExportReader exports;
    private @Nullable Standings standings;
    private Kind kind = DUELS;

    private ResultsFile(Games games) {
        exports = new ExportReader(games, players, this::standings);
    }

    public static Report rate(Path file, Games games) {
        return rate(List.of(file), games, null);
    }

    /** Rates the files as one, by the players' names. The {@code anchor} is {@code NAME} or {@code NAME=ELO}. */
    public static Report rate(List<Path> files, Games games, @Nullable String anchor) {
        ResultsFile all = new ResultsFile(games);
        files.forEach(file -> TextFiles.readFileOrStdin(file, all::add));
        List<String> names = all.players.names();
        String title =
                files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", "));
        return Rated.report(
                title.equals("-") ? "Results" : title,
                names,
                Objects.requireNonNull(all.standings),
                anchor == null
                        ? null
                        : BadInput.at("--anchor", () -> NamedAnchor.parse(anchor, names, all.kind.scoring())));
    }

    /** Returns how many matches there are in all. */
    private long add(BufferedReader text) throws IOException {
        long before = matches();
        if (isJson(text)) {
            exports.read(text);
        } else {
            readCsv(text);
        }
        if (matches() == before) {
            throw new BadInput("has no results");
        }
        return matches();
    }

    private long matches() {
        return standings == null ? 0 : standings.matches();
    }

    /** The standings that all the files share, whose kind the first file decides. */
    private Standings standings(Kind wanted) {
        if (standings == null) {
            kind = wanted;
            standings = new Standings(
                    wanted.points(), seat -> Rankings.of(wanted.scoring(), wanted.points(), wanted.seats(), seat));
        } else if (!kind.equals(wanted)) {
            throw new BadInput("CSV can be rated only with a game of two seats with a winner");
        }
        return standings;
    }

    private static boolean isJson(BufferedReader text) throws IOException {
        char[] start = new char[LOOK_AHEAD];
        text.mark(LOOK_AHEAD);
        int length = Math.max(0, text.read(start));
        text.reset();
        return new String(start, 0, length).strip().startsWith("{");
    }

    private void readCsv(BufferedReader text) throws IOException {
        Standings duels = standings(DUELS);
        Sheet.read(text, List.of("first", "second", "result"), row -> {
            double score = firstScore(row.get(2));
            List<Integer> pair = players.of(row.subList(0, 2));
            List<Result.Seat> both = List.of(
                    new Result.Seat(pair.get(0), score, null, Effort.NONE),
                    new Result.Seat(pair.get(1), 1 - score, null, Effort.NONE));
            duels.add(new Result(0, 0, Result.UNRELATED, 0, 0, 0, both));
        });
        players.refuseLookalikes();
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
