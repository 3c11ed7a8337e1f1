package agon.ladder;

import agon.lobby.LiveMatch;
import agon.lobby.Lobby;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Has ladders take turns at the matches among their own agents. Any bot can open a ladder, so all of these together get
 * one core at most.
 */
final class Rota {
    /** Starts a ladder's next such match on a share of the cores, if there is one left. */
    interface Turn extends Function<Executor, Optional<LiveMatch>> {}

    private final Lobby lobby;
    private final Executor share;
    private final Queue<Turn> turns = new ArrayDeque<>();
    private boolean isPlaying;

    Rota(Lobby lobby) {
        this.lobby = lobby;
        share = lobby.floor().newShare();
    }

    /** Any thread may call it. */
    void add(Turn turn) {
        lobby.execute(() -> {
            turns.add(turn);
            advance();
        });
    }

    private void advance() {
        while (!isPlaying && !turns.isEmpty()) {
            Turn turn = turns.remove();
            turn.apply(share).ifPresent(match -> {
                isPlaying = true;
                match.stored().whenCompleteAsync((stored, failure) -> ended(turn), lobby);
            });
        }
    }

    private void ended(Turn turn) {
        isPlaying = false;
        turns.add(turn);
        advance();
    }
}
