package agon.check;

import static agon.check.Findings.Level.ERROR;
import static agon.check.Findings.Level.OK;
import static agon.check.Findings.Level.WARNING;

import agon.arena.Arena;
import agon.check.Interview.Failure;
import agon.clock.TimeControl;
import agon.clock.Timekeeper;
import agon.game.Game;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.Setup;
import agon.process.Child;
import agon.process.Command;
import agon.process.Programs;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SplittableRandom;

/** Checks one entrant: a match against random moves from each seat, then one full of things that it must ignore. */
public final class Checker {
    private static final Entrant RANDOM = new Entrant("random", Spec.parse("random"), Origin.HERE, TimeControl.NONE);
    private static final Duration TO_EXIT = Duration.ofMillis(500);

    private final Game game;
    private final Entrant entrant;
    private final Findings findings = new Findings();

    /** The match that comes next. The last, numbered as the game's seats are counted, has the surprises. */
    private int match;

    public Checker(Game game, Entrant entrant) {
        this.game = game;
        this.entrant = entrant;
    }

    public Findings program() throws InterruptedException {
        Command command = Command.of(entrant.spec(), entrant.origin());
        try (Programs programs = new Programs(Timekeeper.system(), 1)) {
            while (interview(programs.start(command))) {
                findings.add(WARNING, "restart", "it exits after a match, and has to be started again for each");
            }
        }
        return findings;
    }

    public Findings remote(Socket socket) throws IOException, InterruptedException {
        socket.setTcpNoDelay(true);
        try (Candidate bot = new Candidate(socket.getInputStream(), socket.getOutputStream())) {
            playTheRest(new Interview(bot, findings));
        } catch (Failure failure) {
            note(failure);
        }
        return findings;
    }

    /** An agent in this JVM has no protocol to get wrong, but can still be late, throw, or play illegally. */
    public Findings agent(Arena arena) {
        for (; match < game.seats() && findings.passed(); match++) {
            for (Fault fault : arena.play(setup()).join().faults()) {
                findings.add(ERROR, fault.reason().toString(), "it " + fault.detail());
                findings.stderr(fault.stderr());
            }
        }
        notePlay();
        return findings;
    }

    /** Tells whether the program left between two matches, and so is to be started again. */
    private boolean interview(Child child) throws InterruptedException {
        int first = match;
        Failure failure = null;
        Interview interview;
        try (Candidate bot = new Candidate(child.stdout(), child.stdin())) {
            interview = new Interview(bot, findings);
            try {
                playTheRest(interview);
                if (!interview.dismiss()) {
                    findings.add(WARNING, "exit", "it doesn't exit when its stdin closes, and has to be killed");
                }
            } catch (Failure mistake) {
                failure = mistake;
            }
            OptionalInt status = child.end(TO_EXIT);
            findings.stderr(child.stderr());
            if (failure != null && failure.kind.equals("crash")) {
                if (match > first && !interview.hasAnswered()) {
                    return true;
                }
                String how = status.isPresent() ? ", with status " + status.getAsInt() : "";
                failure = new Failure(failure.kind, failure.getMessage() + how);
            }
        }
        if (failure != null) {
            note(failure);
        }
        return false;
    }

    private void playTheRest(Interview interview) throws Failure, InterruptedException {
        interview.greet(entrant.name());
        for (; match < game.seats(); match++) {
            interview.play(setup(), match, false);
        }
        notePlay();
        boolean wasClean = findings.passed();
        interview.play(setup(), 0, true);
        if (wasClean && findings.passed()) {
            findings.add(OK, "unknown", "it ignores fields and messages that it doesn't know");
        }
    }

    private void notePlay() {
        if (findings.passed()) {
            findings.add(OK, "play", "it plays legal moves in time, from every seat of " + game.spec());
        }
    }

    private void note(Failure failure) {
        String when = match < game.seats() ? "" : "when sent an error, and fields and messages that it should ignore, ";
        findings.add(ERROR, failure.kind, when + failure.getMessage());
    }

    private Setup setup() {
        List<Entrant> seats = new ArrayList<>(Collections.nCopies(game.seats(), RANDOM));
        seats.set(match % game.seats(), entrant);
        String position = game.drawPosition(new SplittableRandom(match)).orElse(null);
        return new Setup(match + 1L, game, position, List.of(), match, OptionalLong.of(match), seats);
    }
}
