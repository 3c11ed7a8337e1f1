package agon.command;

import agon.game.Game;
import agon.game.Scoring;
import agon.match.Fault;
import agon.match.Replay;
import agon.review.JudgedMove;
import agon.review.Judgement;
import agon.review.Judgement.Basis;
import agon.review.PlayedMove;
import agon.review.Review;
import agon.review.Verdict;
import agon.spec.BadInput;
import agon.store.StoredMatch;
import agon.text.Plain;
import agon.text.Table;
import com.google.auto.service.AutoService;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon review}. */
@AutoService(Subcommand.class)
@Command(
        name = "review",
        description = "Judges each move of a stored match, and names a better one where there is one.")
public final class ReviewCommand extends Subcommand {
    /** A long match gets a millisecond for each move instead. */
    private static final long USUAL_MILLIS = 3000;

    /** Of a longer match, the text has only the costliest moves. */
    private static final int MOST_LISTED = 60;

    private static final int COSTLIEST = 10;

    @Parameters(paramLabel = "MATCH", description = "The match's number, as 'agon export' gives it.")
    long id;

    @Option(
            names = "--time",
            converter = Converters.Time.class,
            paramLabel = "TIME",
            description = "The time for the whole review (default: 3s, or 1ms a move if that is more). More time"
                    + " proves more moves.")
    @Nullable
    Duration time;

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        if (time != null && time.isZero()) {
            throw new BadInput("--time must be more than 0");
        }
        StoredMatch match = database.match(id);
        History history = History.of(match, catalog());
        List<PlayedMove> moves =
                Replay.chosenMoves(history.game(), history.position(), history.plies(), history.faults());
        Duration allowed = time != null ? time : Duration.ofMillis(Math.max(USUAL_MILLIS, moves.size()));
        List<Judgement> judgements = Review.of(history.game(), catalog(), moves, allowed);
        List<JudgedMove> json = judgements.stream()
                .map(judgement -> JudgedMove.of(history.game(), judgement))
                .toList();
        format.print(out(), Map.of("moves", json), () -> text(match, history.game(), judgements));
        return ExitCode.OK;
    }

    private String text(StoredMatch match, Game game, List<Judgement> all) {
        boolean isPoints = game.traits().scoring() == Scoring.POINTS;
        // Proofs have no cost, so elsewhere the verdict comes first.
        Comparator<Judgement> harm = isPoints
                ? Comparator.comparingDouble(Judgement::cost)
                : Comparator.comparing(Judgement::verdict).thenComparingDouble(Judgement::cost);
        List<Judgement> worst = all.stream()
                .filter(judgement -> judgement.best() != judgement.played().move())
                .sorted(harm.reversed())
                .toList();
        boolean listsAll = all.size() <= MOST_LISTED && (!isPoints || all.size() <= COSTLIEST);
        List<String> lines = new ArrayList<>();
        if (!listsAll) {
            lines.add(worst.isEmpty() ? "No better move was found." : "The moves that cost most:");
        }
        (listsAll ? all.stream() : worst.stream().limit(COSTLIEST))
                .forEach(judgement -> lines.add(line(match, judgement)));
        for (Fault fault : match.faults()) {
            lines.add("after " + fault.ply() + " moves, " + match.players().get(fault.seat()) + " forfeits ("
                    + fault.reason() + "): " + fault.detail());
        }
        String text =
                lines.stream().map(Plain::line).collect(Collectors.joining("\n", "", "\n\n")) + summary(match, all);
        if (all.stream().anyMatch(judgement -> judgement.basis() == Basis.NOTHING)) {
            text += "\nSome moves were not judged. Give more --time.";
        }
        if (!worst.isEmpty() && worst.get(0).verdict() != Verdict.OK) {
            int ply = worst.get(0).played().ply();
            text += "\nThe position before move " + (ply + 1) + ": agon show --match " + id + " --ply " + ply + " --db "
                    + PlayingCommand.shellWord(database.file);
        }
        return text;
    }

    private static String line(StoredMatch match, Judgement judgement) {
        PlayedMove played = judgement.played();
        String verdict = judgement.verdict().word() + (judgement.basis() == Basis.PROOF ? ", proved" : "");
        return "move " + (played.ply() + 1) + ": " + judgement.comment() + " ("
                + match.players().get(played.seat()) + (judgement.basis() == Basis.NOTHING ? "" : ": " + verdict) + ")";
    }

    private static String summary(StoredMatch match, List<Judgement> all) {
        Table table = new Table("Player", "Judged", "Proved", "Mistakes", "Blunders");
        for (int seat = 0; seat < match.players().size(); seat++) {
            int own = seat;
            List<Judgement> moves = all.stream()
                    .filter(judgement -> judgement.played().seat() == own)
                    .toList();
            table.row(
                    match.players().get(seat),
                    count(moves, judgement -> judgement.basis() != Basis.NOTHING),
                    count(moves, judgement -> judgement.basis() == Basis.PROOF),
                    count(moves, judgement -> judgement.verdict() == Verdict.MISTAKE),
                    count(moves, judgement -> judgement.verdict() == Verdict.BLUNDER));
        }
        return table.text();
    }

    private static String count(List<Judgement> moves, Predicate<Judgement> counts) {
        return String.valueOf(moves.stream().filter(counts).count());
    }
}
