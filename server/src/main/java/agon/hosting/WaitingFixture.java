package agon.hosting;

import agon.lobby.LiveMatches;
import agon.lobby.Reservation;
import agon.match.MatchRecord;
import agon.match.Setup;
import java.util.concurrent.CompletableFuture;

/** A fixture that waits for its bots, with the future that its run holds. The run may cancel that at any time. */
record WaitingFixture(Setup setup, CompletableFuture<MatchRecord> record) {
    WaitingFixture(Setup setup) {
        this(setup, new CompletableFuture<>());
    }

    boolean isCancelled() {
        return record.isDone();
    }

    void start(LiveMatches live, long tournament, Reservation bots) {
        CompletableFuture<MatchRecord> match = live.play(setup, tournament, bots);
        var unused = match.whenComplete((finished, failure) -> {
            if (failure != null) {
                record.completeExceptionally(failure);
            } else if (!record.complete(finished)) {
                live.abandon(setup.id());
            }
        });
        var unusedToo = record.whenComplete((finished, cancelled) -> match.cancel(false));
    }
}
