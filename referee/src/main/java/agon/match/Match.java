package agon.match;

import agon.clock.Clock;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The judging of one match, as a state machine with no thread, clock or I/O: an event goes in, a step comes out. */
public final class Match {
    private static final Step WAIT = new Step.Wait();

    private final Setup setup;
    private final Game game;
    private final RandomGenerator chance;
    private final Transcript transcript;
    private final State state;
    private final SolutionCost cost;
    private final int[] scratch;
    private final Clock[] clocks;
    private final Event.@Nullable Failed[] failures;
    private boolean finished;

    /** The transcript must be empty. */
    public Match(Setup setup, RandomGenerator chance, Transcript transcript) {
        this.setup = setup;
        this.game = setup.game();
        this.chance = chance;
        this.transcript = transcript;
        state = Moves.reach(game, setup.position(), List.of());
        cost = new SolutionCost(game, state);
        scratch = new int[game.traits().moveCodes()];
        failures = new Event.Failed[game.seats()];
        clocks = new Clock[game.seats()];
        for (int seat = 0; seat < clocks.length; seat++) {
            clocks[seat] = Clock.start(setup.seats().get(seat).time());
        }
    }

    public Step on(Event event) {
        if (finished) {
            return WAIT;
        } else if (event instanceof Event.Moved moved) {
            return judge(moved.ply());
        } else if (event instanceof Event.Logged logged) {
            transcript.log(logged.seat(), logged.text());
            return WAIT;
        } else if (event instanceof Event.Failed failed) {
            return fail(failed);
        } else if (event instanceof Event.Aborted) {
            finished = true;
            return WAIT;
        }
        setup.opening().forEach(move -> play(Ply.given(move)));
        return advance();
    }

    /** The result, once the match is {@link Step.Over}. */
    public MatchRecord record(long pausedNanos) {
        List<Fault> faults = transcript.faults();
        List<Double> scores = Forfeits.scores(setup, state, transcript);
        return new MatchRecord(
                transcript.plies(),
                scores,
                faults,
                game.milestone(state),
                pausedNanos,
                List.of(),
                cost.total(),
                List.of());
    }

    private Step judge(Ply ply) {
        int seat = ply.seat();
        if (seat != state.seat()) {
            return WAIT;
        }
        Clock clock = clocks[seat];
        if (ply.nanos() > clock.limitNanos()) {
            String detail = "took " + Math.round(ply.nanos() / 1e6) + " ms, with " + clock.allowance();
            return fail(new Event.Failed(seat, Reason.TIMEOUT, detail, ""));
        }
        if (!isLegal(ply.move())) {
            return fail(new Event.Failed(seat, Reason.ILLEGAL, "chose a move that is not legal", ""));
        }
        clocks[seat] = clock.after(ply.nanos());
        play(ply);
        return advance();
    }

    private Step fail(Event.Failed failed) {
        int seat = failed.seat();
        if (failures[seat] != null) {
            return WAIT;
        }
        failures[seat] = failed;
        if (seat == state.seat()) {
            return advance();
        }
        // Where play would go on, the position must not change under the seat that is thinking about it.
        if (Forfeits.effect(game, state, seat) != Forfeits.Effect.LOSES) {
            return WAIT;
        }
        note(failed);
        return finish();
    }

    /** Plays what needs no player, up to the next turn or the end. */
    private Step advance() {
        for (int seat = state.seat(); seat != State.OVER; seat = state.seat()) {
            if (seat == State.CHANCE || hasForfeited(seat)) {
                play(Ply.given(Moves.random(state, scratch, chance)));
                continue;
            }
            Event.Failed failed = failures[seat];
            if (failed == null) {
                return new Step.Turn(seat, state, clocks[seat]);
            }
            note(failed);
            if (!Forfeits.playsOn(game, state, seat) || transcript.faults().size() == game.seats()) {
                break;
            }
        }
        return finish();
    }

    private boolean hasForfeited(int seat) {
        List<Fault> faults = transcript.faults();
        return !faults.isEmpty() && faults.stream().anyMatch(fault -> fault.seat() == seat);
    }

    private boolean isLegal(int move) {
        for (int i = state.moves(scratch, 0) - 1; i >= 0; i--) {
            if (scratch[i] == move) {
                return true;
            }
        }
        return false;
    }

    private void play(Ply ply) {
        cost.add(ply);
        state.play(ply.move());
        transcript.add(ply);
    }

    private void note(Event.Failed failed) {
        transcript.add(
                new Fault(failed.seat(), failed.reason(), transcript.length(), failed.detail(), failed.stderr()));
    }

    private Step finish() {
        finished = true;
        return new Step.Over();
    }
}
