package agon.exchange;

import agon.definition.NamedAnchor;
import agon.definition.PointsRules;
import agon.game.Games;
import agon.game.Scoring;
import agon.report.Rated;
import agon.report.Report;
import agon.spec.BadInput;
import agon.standings.Rankings;
import agon.standings.Standings;
import agon.text.Pgn;
import agon.text.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rates files of results: CSV, PGN, or the JSON Lines of an export. */
public final class ResultsFile {
    private static final Pattern JSON = Pattern.compile("(?m)^[\\h\\[]*+\\{\\s*+[\"'}]");

    private static final Kind DUELS = new Kind(Scoring.SHARES, PointsRules.NONE, 2);

    /** What ranking needs to know of a game. */
    record Kind(Scoring scoring, PointsRules points, int seats) {}

    private final Outsiders players = new Outsiders();
    private final ExportReader exports;
    private final DuelReader duels =
            new DuelReader(players, result -> standings(DUELS).add(result));
    private @Nullable Standings standings;
    private Kind kind = DUELS;

    private ResultsFile(Games games) {
        exports = new ExportReader(games, players, this::standings);
    }

    public static Report rate(Path file, Games games) {
        return rate(List.of(file), games, null, note -> {});
    }

    /**
     * Rates the files as one, by the players' names.
     *
     * @param anchor {@code NAME} or {@code NAME=ELO}
     * @param notes is told how many games were passed over, if any were
     */
    public static Report rate(List<Path> files, Games games, @Nullable String anchor, Consumer<String> notes) {
        ResultsFile all = new ResultsFile(games);
        files.forEach(file -> TextFiles.readFileOrStdin(file, all::add));
        if (!all.duels.passedOver().isEmpty()) {
            notes.accept(all.duels.passedOver());
        }
        if (all.matches() == 0) {
            throw new BadInput("there is no finished game to rate");
        }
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
        String passedOver = duels.passedOver();
        String head = TextFiles.peek(text);
        if (Pgn.isPgn(head)) {
            duels.readPgn(text);
        } else if (JSON.matcher(head).find()) {
            exports.read(text);
        } else {
            duels.readCsv(text);
        }
        if (matches() == before && passedOver.equals(duels.passedOver())) {
            throw new BadInput("has no results");
        }
        players.refuseLookalikes();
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
            throw new BadInput("CSV and PGN can be rated only with a game of two seats with a winner");
        }
        return standings;
    }
}
