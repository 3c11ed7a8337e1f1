package agon.check;

import static agon.check.Findings.Level.ERROR;
import static agon.check.Findings.Level.OK;
import static agon.check.Findings.Level.WARNING;

import agon.arena.Arena;
import agon.check.Findings.Finding;
import agon.clock.TimeControl;
import agon.clock.Timekeeper;
import agon.game.Game;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Reason;
import agon.match.Referee;
import agon.match.Setup;
import agon.match.Transcript;
import agon.process.Child;
import agon.process.Launch;
import agon.process.Programs;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.submission.Submission;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Checks one entrant: a match against random moves from each seat, then one full of things that it must ignore. */
public final class Checker {
    private static final Entrant RANDOM = new Entrant("random", Spec.parse("random"), Origin.HERE, TimeControl.NONE);
    private static final Duration TO_EXIT = Duration.ofMillis(500);

    /** The referee's own deadlines end a match long before this. */
    private static final Duration TO_PLAY = Duration.ofDays(365);

    private final Game game;
    private final Entrant entrant;
    private final Findings findings = new Findings();

    /** The number of the next match, from 0. There is one for each seat, and then the one with the surprises. */
    private int match;

    public Checker(Game game, Entrant entrant) {
        this.game = game;
        this.entrant = entrant;
    }

    public Findings program() throws InterruptedException {
        Launch launch;
        try {
            launch = Submission.launch(entrant).join();
        } catch (CompletionException failure) {
            if (!(failure.getCause() instanceof BadInput reason)) {
                throw failure;
            } else if (!entrant.isSubmission() && entrant.version() == null) {
                throw reason;
            }
            String[] lines = String.valueOf(reason.getMessage()).split("(\\. It wrote:)?\n", 2);
            findings.add(ERROR, "build", lines[0]);
            findings.stderr(lines.length > 1 ? lines[1] : "");
            return findings;
        }
        try (Programs programs = new Programs(Timekeeper.system(), 1, Submission::launch)) {
            while (checkProcess(programs.start(launch))) {
                findings.add(WARNING, "restart", "it exits after a match, and has to be started again for each");
            }
        }
        return findings;
    }

    public Findings remote(Socket socket) throws IOException, InterruptedException {
        socket.setTcpNoDelay(true);
        try (InspectingLink bot = connect(socket.getInputStream(), socket.getOutputStream())) {
            playTheRest(bot).ifPresent(this::note);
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
    private boolean checkProcess(Child child) throws InterruptedException {
        int first = match;
        child.watchMemory();
        try (InspectingLink bot = connect(child.stdout(), child.stdin())) {
            Finding mistake = playTheRest(bot).orElse(null);
            bot.loop.hangUp();
            if (mistake == null && !bot.loop.runUntil(bot.loop::hasEnded, InspectingLink.EXTRA_WAIT)) {
                findings.add(WARNING, "exit", "it doesn't exit when its stdin closes, and has to be killed");
            }
            OptionalInt status = child.end(TO_EXIT);
            findings.stderr(child.stderr());
            child.excess().ifPresent(how -> findings.add(ERROR, Reason.MEMORY.toString(), "it " + how));
            if (mistake == null || child.excess().isPresent()) {
                return false;
            }
            boolean hasExited = mistake.kind().equals("crash");
            if (hasExited && match > first && !bot.hasRepliedInMatch()) {
                return true;
            }
            String how = hasExited && status.isPresent() ? ", with status " + status.getAsInt() : "";
            note(new Finding(ERROR, mistake.kind(), mistake.detail() + how));
            return false;
        }
    }

    private InspectingLink connect(InputStream in, OutputStream out) {
        return new InspectingLink(in, out, entrant.name(), findings);
    }

    /** Returns the mistake that ended the check early, if one did. */
    private Optional<Finding> playTheRest(InspectingLink bot) throws InterruptedException {
        Optional<Finding> mistake = bot.loop.runUntil(bot::hasReplied, Programs.TO_SAY_HELLO)
                ? Optional.ofNullable(bot.fatal())
                : Optional.of(bot.explainSilence("hello"));
        if (mistake.isPresent()) {
            return mistake;
        }
        findings.add(OK, "hello", "it says hello");
        for (; match <= game.seats(); match++) {
            if (match == game.seats()) {
                notePlay();
                bot.addSurprises();
            }
            mistake = play(bot);
            if (mistake.isPresent()) {
                return mistake;
            }
        }
        if (findings.passed()) {
            findings.add(OK, "unknown", "it ignores fields and messages that it doesn't know");
        }
        return Optional.empty();
    }

    private Optional<Finding> play(InspectingLink bot) throws InterruptedException {
        List<Player> players = new ArrayList<>();
        for (int seat = 0; seat < game.seats(); seat++) {
            boolean isBots = seat == match % game.seats();
            players.add(
                    new CheckPlayer(isBots ? bot.conversation.reserve(CompletableFuture.completedFuture(null)) : null));
        }
        Referee referee = new Referee(setup(), players, new Transcript(), Timekeeper.system());
        CompletableFuture<MatchRecord> result = referee.result();
        referee.start();
        bot.loop.runUntil(() -> result.isDone() || bot.fatal() != null, TO_PLAY);
        boolean isUnanswered = result.cancel(false)
                || result.join().faults().stream().anyMatch(fault -> fault.reason() == Reason.TIMEOUT);
        return bot.fatal() == null && isUnanswered
                ? Optional.of(bot.explainSilence("its move"))
                : Optional.ofNullable(bot.fatal());
    }

    private void notePlay() {
        if (findings.passed()) {
            findings.add(
                    OK,
                    "play",
                    "it plays legal moves in time, from every seat of "
                            + game.spec().withoutPaths());
        }
    }

    private void note(Finding mistake) {
        String when = match < game.seats() ? "" : "when sent an error, and fields and messages that it should ignore, ";
        findings.add(ERROR, mistake.kind(), when + mistake.detail());
    }

    private Setup setup() {
        List<Entrant> seats = new ArrayList<>(Collections.nCopies(game.seats(), RANDOM));
        seats.set(match % game.seats(), entrant);
        String position = game.drawPosition(new SplittableRandom(match)).orElse(null);
        return new Setup(match + 1L, game, position, List.of(), match, OptionalLong.of(match), seats);
    }
}
