package agon.arena;

import agon.match.MatchRecord;
import agon.match.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Plays matches, here or elsewhere. Any thread may call it, and no call waits for a match. */
public interface Arena extends AutoCloseable {
    /**
     * Queues a match until its players are free. A player's fault is part of the record. The future fails only where
     * the arena itself can't go on, and is cancelled where the arena cut the match short, which counts against nobody.
     * Cancelling it abandons the match.
     */
    CompletableFuture<MatchRecord> play(Setup setup);

    /** Plays matches that will be compared with each other, and so should run on the same machine. */
    default List<CompletableFuture<MatchRecord>> playTogether(List<Setup> setups) {
        List<CompletableFuture<MatchRecord>> matches = new ArrayList<>(setups.size());
        for (Setup setup : setups) {
            matches.add(play(setup));
        }
        return matches;
    }

    /** How many unfinished matches it takes to keep the arena busy at present. */
    int capacity();

    /** Cancels every unfinished match, and ends the programs and threads that the arena started. */
    @Override
    void close();
}
