package agon.lobby;

import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Setup;
import agon.match.Watcher;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A match in progress, which any thread may look in on. */
public final class LiveMatch implements Watcher {
    final CompletableFuture<Void> over = new CompletableFuture<>();

    private final Setup setup;
    private final long tournament;
    private final List<Ply> plies = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private volatile @Nullable CompletableFuture<MatchRecord> record;

    LiveMatch(Setup setup, long tournament) {
        this.setup = setup;
        this.tournament = tournament;
    }

    /** It holds seeds and command lines, which the public must not be shown. */
    public Setup setup() {
        return setup;
    }

    /** The ID of its tournament or ladder, or 0 if it is not rated. */
    public long tournament() {
        return tournament;
    }

    /** How many moves have been played. A match that waits for a core has none. */
    public synchronized int length() {
        return plies.size();
    }

    /** Completes once it is in the store and its bots have been told, and fails if it was cut short. */
    public CompletionStage<Void> stored() {
        return over;
    }

    /** The moves so far. */
    public synchronized List<Ply> plies() {
        return List.copyOf(plies);
    }

    public synchronized List<Fault> faults() {
        return List.copyOf(faults);
    }

    /** Cuts it short, unless it has a result already. */
    public void abandon() {
        CompletableFuture<MatchRecord> playing = record;
        if (playing != null) {
            playing.cancel(false);
        }
    }

    @Override
    public synchronized void moved(Ply ply) {
        plies.add(ply);
    }

    @Override
    public synchronized void forfeited(Fault fault) {
        faults.add(fault);
    }

    void began(CompletableFuture<MatchRecord> playing) {
        record = playing;
    }
}
