package agon.process;

import agon.clock.Timekeeper;

/** What one entrant's processes have done so far, which decides how its next one is treated. */
final class TrackRecord {
    /** A program that keeps failing to start is tried again only after this many times as long as the last try took. */
    private static final int REST_FACTOR = 20;

    /** After so many practice turns in a row that didn't help, a cold start is not what makes the program late. */
    private static final int MOST_USELESS_PRACTICE = 3;

    private final Timekeeper time;
    private boolean hasStarted;
    private boolean exitsBetweenMatches;
    private volatile boolean hasStayed;
    private int failedStarts;
    private long nextTry;
    private boolean startsCold;
    private int uselessPractice;

    /** @param isSubmission if so, a failure to start is its own doing from the first, since its command is Agon's */
    TrackRecord(Timekeeper time, boolean isSubmission) {
        hasStarted = isSubmission;
        this.time = time;
    }

    synchronized void started() {
        hasStarted = true;
        failedStarts = 0;
    }

    /** @param triedAt when the failed process was started */
    synchronized void failedToStart(long triedAt) {
        failedStarts++;
        nextTry = time.now() + REST_FACTOR * (time.now() - triedAt);
    }

    /** Whether it has ever said hello. If so, a failure to start is its own doing, and not a mistake in its command. */
    synchronized boolean hasStarted() {
        return hasStarted;
    }

    /** A program that hangs as it starts would otherwise hold a core for the whole wait, in each of its matches. */
    synchronized boolean isWorthStarting() {
        return !hasStarted || failedStarts < 2 || time.now() - nextTry >= 0;
    }

    /** Notes that a process which had played before exited without answering in its next match. */
    synchronized void exitedBetweenMatches() {
        exitsBetweenMatches = true;
    }

    /** Notes that a process which had played before has answered in its next match. */
    void stayedBetweenMatches() {
        hasStayed = true;
    }

    /** If so, its later processes need not be given time to exit after their first match. */
    boolean hasStayed() {
        return hasStayed;
    }

    /** If so, each match gets a new process, so that the program can never again be excused for exiting. */
    synchronized boolean needsNewProcesses() {
        return exitsBetweenMatches;
    }

    /** Notes that a process was late with its first real move. */
    synchronized void startedCold(boolean hadPractised) {
        startsCold = true;
        uselessPractice += hadPractised ? 1 : 0;
    }

    /** Whether a new process should have a {@link PracticeTurn}. */
    synchronized boolean needsPractice() {
        return startsCold && uselessPractice < MOST_USELESS_PRACTICE;
    }

    /** Notes that a process made its first real move in time. */
    synchronized void startedWarm() {
        uselessPractice = 0;
    }

    /** A program that hangs would otherwise hold a core for the whole practice turn, in each of its matches. */
    synchronized void failedPractice() {
        uselessPractice = MOST_USELESS_PRACTICE;
    }
}
