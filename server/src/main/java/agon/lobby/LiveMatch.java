package agon.lobby;

import agon.match.MatchRecord;
import agon.match.Setup;
import agon.match.Transcript;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A match in progress, which any thread may look in on. */
public final class LiveMatch {
    final CompletableFuture<Void> over = new CompletableFuture<>();

    private final Setup setup;
    private final long tournament;
    private final Transcript transcript = new Transcript();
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

    /** A match that waits for a core has no moves. */
    public Transcript transcript() {
        return transcript;
    }

    /** Completes once it is in the store and its bots have been told, and fails if it was cut short. */
    public CompletionStage<Void> stored() {
        return over;
    }

    /** Cuts it short, unless it has a result already. */
    public void abandon() {
        CompletableFuture<MatchRecord> playing = record;
        if (playing != null) {
            playing.cancel(false);
        }
    }

    void began(CompletableFuture<MatchRecord> playing) {
        record = playing;
    }
}
