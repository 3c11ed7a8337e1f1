package agon.upload;

import agon.lobby.Friendlies;
import agon.local.LocalArena;
import agon.match.Fault;
import agon.match.Reason;
import agon.spec.BadInput;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.StoredVersion;
import agon.store.StoredVersion.State;
import agon.submission.BuildResult;
import agon.upload.TestMatches.Candidate;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out whether a version works: it must build, start, and get through a test match. */
record Examiner(Store store, LocalArena arena, TestMatches tests) {
    /** What a log says of a process that SIGHUP, SIGINT or SIGTERM has ended. */
    private static final Pattern STOPPED = Pattern.compile("with status (129|130|143)\\b");

    private static final Duration TO_NOTICE_A_SIGNAL = Duration.ofSeconds(3);

    /** Stores the verdict. If this throws, the trouble is the server's, and the version is still waiting. */
    void examine(StoredVersion version) throws InterruptedException, ExecutionException {
        store.versions().restore(version);
        Candidate candidate = tests.candidate(version);
        BuildResult build = version.code().build().get();
        if (!build.succeeded()) {
            failToStart(version, build.log());
            return;
        }
        try {
            arena.check(candidate.game(), candidate.entrant());
        } catch (BadInput cannotStart) {
            failToStart(version, lines(build.log(), String.valueOf(cannotStart.getMessage())));
            return;
        }
        StoredMatch match = play(version, candidate, build.log());
        if (neverAnswered(match)) {
            // A slow starter gets a practice turn before its later matches, so one such loss proves nothing.
            match = play(version, candidate, build.log());
        }
        Optional<Fault> fault = fault(match).filter(forfeit -> forfeit.reason() != Reason.RESIGN);
        boolean isBroken = neverAnswered(match)
                || fault.filter(forfeit -> forfeit.reason() != Reason.TIMEOUT).isPresent();
        String log = fault.map(forfeit -> lines(
                        build.log(), "In its test match, " + version.name() + " " + forfeit.detail(), forfeit.stderr()))
                .orElse(build.log());
        store.versions().update(version.id(), isBroken ? State.BROKEN : State.WORKING, log, match.id());
    }

    /** A signal that stops the server can reach a build first. The server then interrupts the wait here, and blames nobody. */
    private void failToStart(StoredVersion version, String log) throws InterruptedException {
        if (STOPPED.matcher(log).find()) {
            Thread.sleep(TO_NOTICE_A_SIGNAL.toMillis());
        }
        store.versions().update(version.id(), State.BROKEN, log, null);
    }

    /** The match's ID is stored first, so that the author can watch it. */
    private StoredMatch play(StoredVersion version, Candidate candidate, String log)
            throws InterruptedException, ExecutionException {
        Friendlies.Requested match = tests.first(candidate);
        long id = match.id().get();
        store.versions().update(version.id(), State.WAITING, log, id);
        match.stored().get();
        return store.matches().find(id).orElseThrow();
    }

    private static Optional<Fault> fault(StoredMatch match) {
        return match.faults().stream().filter(fault -> fault.seat() == 0).findFirst();
    }

    /** A program that is late after some moves plays badly, but it does play. */
    private static boolean neverAnswered(StoredMatch match) {
        return fault(match).filter(fault -> fault.reason() == Reason.TIMEOUT).isPresent()
                && match.plies().stream().noneMatch(ply -> ply.seat() == 0);
    }

    private static String lines(String... parts) {
        return Stream.of(parts)
                .filter(part -> !part.isBlank())
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }
}
