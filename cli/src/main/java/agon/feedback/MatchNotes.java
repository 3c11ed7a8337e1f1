package agon.feedback;

import agon.agent.Catalog;
import agon.game.Game;
import agon.match.Fault;
import agon.match.LogEntry;
import agon.match.Replay;
import agon.review.Judgement;
import agon.review.PlayedMove;
import agon.review.Review;
import agon.review.Verdict;
import agon.store.Logs;
import agon.store.StoredMatch;
import agon.terminal.Board;
import agon.terminal.Commentary;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes about single matches for one of their players. Of the others, it shows only their names and moves. */
record MatchNotes(Game game, Catalog catalog, Logs logs, Duration reviewTime) {
    private static final int MOST_MISTAKES = 5;
    private static final int FEWEST_JUDGED = 6;
    private static final int MOST_OVERTIME = 16;
    private static final int MOST_MOVES = 400;
    private static final int LONGEST_LOG = 8000;
    private static final int MOVES_A_LINE = 10;

    void forfeit(HtmlPage page, StoredMatch match, String name) {
        Fault fault = match.faultsOf(name).findFirst().orElseThrow();
        heading(page, match, name);
        page.paragraph("After " + fault.ply() + " moves it forfeited (" + fault.reason() + "): " + fault.detail());
        page.block(fault.stderr());
        Replay replay = new Replay(game, match.position());
        List<Fault> earlier = match.faults().subList(0, match.faults().indexOf(fault));
        Replay.tell(match.pliesIn(game).subList(0, fault.ply()), earlier, replay);
        page.foldedBlock("The position", Board.draw(game, replay.state()));
        movesAndLog(page, match, fault.seat());
    }

    void loss(HtmlPage page, StoredMatch match, String name) {
        int seat = match.players().indexOf(name);
        heading(page, match, name);
        List<PlayedMove> moves = Replay.chosenMoves(game, match.position(), match.pliesIn(game), match.faults());
        List<Judgement> own = review(moves).stream()
                .filter(judgement -> judgement.played().seat() == seat)
                .toList();
        List<Judgement> worst = own.stream()
                .filter(judgement -> judgement.verdict() != Verdict.OK)
                .sorted(Comparator.comparing(Judgement::verdict)
                        .thenComparingDouble(Judgement::cost)
                        .thenComparingInt(judgement -> judgement.played().ply())
                        .reversed())
                .limit(MOST_MISTAKES)
                .toList();
        long judged = own.stream()
                .filter(judgement -> judgement.basis() != Judgement.Basis.NOTHING)
                .count();
        page.paragraph("The review judged " + judged + " of your " + own.size() + " moves"
                + (worst.isEmpty() ? ", and found no mistake among them." : ". These cost most:"));
        for (Judgement mistake : worst) {
            String verdict = mistake.verdict().word() + (mistake.basis() == Judgement.Basis.PROOF ? ", proved" : "");
            page.paragraph("Move " + (mistake.played().ply() + 1) + " (" + verdict + "): " + mistake.comment() + ".");
            String board = Board.draw(game, mistake.played().before());
            if (mistake.equals(worst.get(0))) {
                page.block(board);
            } else {
                page.foldedBlock("The position before it", board);
            }
        }
        movesAndLog(page, match, seat);
    }

    /** On a busy machine, or while the champion's weights load, the time can run out before much is judged. */
    private List<Judgement> review(List<PlayedMove> moves) {
        for (int factor = 1; ; factor *= 4) {
            List<Judgement> all = Review.of(game, catalog, moves, reviewTime.multipliedBy(factor));
            long unjudged = all.stream()
                    .filter(judgement -> judgement.basis() == Judgement.Basis.NOTHING)
                    .count();
            if (factor == MOST_OVERTIME || unjudged == 0 || all.size() - unjudged >= FEWEST_JUDGED) {
                return all;
            }
        }
    }

    private static void heading(HtmlPage page, StoredMatch match, String name) {
        String others =
                match.players().stream().filter(player -> !player.equals(name)).collect(Collectors.joining(", "));
        int seat = match.players().indexOf(name);
        page.subsection(
                "Match " + match.id() + (others.isEmpty() ? "" : " against " + others + ", with you in seat " + seat)
                        + ": you scored " + Commentary.score(match.scores().get(seat)));
    }

    private void movesAndLog(HtmlPage page, StoredMatch match, int seat) {
        List<String> moves = match.moves();
        int first = Math.max(0, moves.size() - MOST_MOVES);
        page.foldedBlock(
                first == 0 ? "The moves" : "The last moves",
                (match.position() == null ? "" : "From " + match.position() + "\n")
                        + IntStream.range(first, moves.size())
                                .mapToObj(ply -> (ply + 1) + ". " + moves.get(ply)
                                        + ((ply + 1) % MOVES_A_LINE == 0 ? "\n" : "  "))
                                .collect(Collectors.joining()));
        String log = logs.of(match.id()).stream()
                .filter(entry -> entry.seat() == seat)
                .map(LogEntry::text)
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
        page.foldedBlock(
                log.length() > LONGEST_LOG ? "The end of what your bot wrote" : "What your bot wrote",
                log.substring(Math.max(0, log.length() - LONGEST_LOG)));
    }
}
