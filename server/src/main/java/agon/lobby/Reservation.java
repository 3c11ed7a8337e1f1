package agon.lobby;

import agon.match.Entrant;
import agon.match.Player;
import agon.match.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The bots of one match, each with a place kept for it. They hear the end of the match only once it is on the disk. */
public final class Reservation {
    final CompletableFuture<Void> stored = new CompletableFuture<>();
    final Map<Integer, Player> players = new HashMap<>(4);

    /** Whose time the match's agents and programs think on. */
    final Executor share;

    private final Map<Integer, Duration> lags = new HashMap<>(4);

    /** Makes an empty reservation, for a match with no bots. */
    public Reservation(Executor share) {
        this.share = share;
    }

    /** Takes up a vacancy of each bot, given by seat. Only the lobby's thread may call it. */
    public Reservation(Map<Integer, Bot> bots) {
        this(bots.values().iterator().next().share);
        bots.forEach((seat, bot) -> {
            lags.put(seat, bot.lag());
            players.put(seat, bot.reserve(stored));
        });
    }

    /** Gives the places back. A bot that was told of the match hears that it counts against nobody. */
    void cancel() {
        stored.cancel(false);
        players.values().forEach(Player::abandon);
    }

    /** The set-up, with the lag that each bot's connection needs. */
    Setup withLags(Setup setup) {
        List<Entrant> seats = new ArrayList<>(setup.seats());
        lags.forEach((seat, lag) -> {
            Entrant bot = seats.get(seat);
            seats.set(
                    seat,
                    new Entrant(bot.name(), bot.spec(), bot.origin(), bot.time().on(lag)));
        });
        return new Setup(
                setup.id(), setup.game(), setup.position(), setup.opening(), setup.seed(), setup.chanceSeed(), seats);
    }
}
