package agon.job;

import agon.game.Game;
import agon.match.Event;
import agon.match.Fault;
import agon.match.LogEntry;
import agon.match.Match;
import agon.match.MatchLog;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Setup;
import agon.match.Step;
import agon.match.Transcript;
import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * What the players of a match did. It has no scores and no chance moves, so a worker can't get those wrong: the
 * coordinator works them out by refereeing the match again.
 */
public record PlayedMatch(
        List<Choice> choices, List<Fault> faults, long pausedNanos, List<LogEntry> log, List<Integer> peakMemoryMb) {

    /** A player's {@link Ply}. Its move is named, since external rules number their moves differently in each process. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Choice(String move, long nanos, int depth, double value, long nodes) {}

    public static PlayedMatch of(Game game, MatchRecord record) {
        List<Choice> choices = record.plies().stream()
                .filter(ply -> ply.seat() != Ply.NOBODY)
                .map(ply -> new Choice(game.name(ply.move()), ply.nanos(), ply.depth(), ply.value(), ply.nodes()))
                .toList();
        return new PlayedMatch(choices, record.faults(), record.pausedNanos(), record.log(), record.peakMemoryMb());
    }

    /** The match, unless it has an illegal or late move, stops early, or goes on after its end. */
    public Optional<MatchRecord> replay(Setup setup) {
        Transcript transcript = new Transcript();
        Match match = new Match(setup, setup.chance(), transcript);
        Iterator<Choice> next = choices.iterator();
        Step step = match.on(new Event.Began());
        while (step instanceof Step.Turn turn) {
            int noted = transcript.faults().size();
            Fault fault = noted < faults.size() ? faults.get(noted) : null;
            if (fault != null
                    && fault.ply() == transcript.length()
                    && fault.seat() >= 0
                    && fault.seat() < setup.seats().size()) {
                step = match.on(new Event.Failed(fault.seat(), fault.reason(), fault.detail(), fault.stderr()));
            } else if (next.hasNext()) {
                Choice choice = next.next();
                Ply ply = new Ply(
                        setup.game().move(String.valueOf(choice.move())),
                        turn.seat(),
                        choice.nanos(),
                        choice.depth(),
                        choice.value(),
                        choice.nodes());
                step = match.on(new Event.Moved(ply));
            } else {
                return Optional.empty();
            }
        }
        return step instanceof Step.Over && !next.hasNext()
                ? Optional.of(match.record(pausedNanos)
                                .withLog(checkedLog(setup, transcript.length()))
                                .withPeakMemory(
                                        peakMemoryMb.size() == setup.seats().size()
                                                ? List.copyOf(peakMemoryMb)
                                                : List.of()))
                        .filter(record -> record.faults().equals(faults))
                : Optional.empty();
    }

    /** The entries that fit the match, within the limit that holds for a match played here. */
    private List<LogEntry> checkedLog(Setup setup, int plies) {
        MatchLog checked = new MatchLog();
        log.stream()
                .filter(entry ->
                        entry.seat() >= 0 && entry.seat() < setup.seats().size())
                .filter(entry -> entry.ply() >= 0 && entry.ply() <= plies)
                .forEach(checked::add);
        return checked.entries();
    }
}
