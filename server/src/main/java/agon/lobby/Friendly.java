package agon.lobby;

import agon.game.Game;
import agon.match.Entrant;
import agon.match.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Matches against a chosen opponent, which are stored but not rated.
 *
 * @param agent fills every seat that no bot does
 * @param rival the key of the bot that is sought, if one is; it must seek the seeker too
 */
record Friendly(
        Lobby lobby,
        Game game,
        Entrant seeker,
        Entrant agent,
        @Nullable String rival) implements Pairing {

    @Override
    public boolean start(Wish wish) {
        int seat = wish.seat(game.seats());
        if (rival == null) {
            play(seats(seat), Map.of(seat, wish.bot()));
        } else {
            Bot other = lobby.everyone().get(rival);
            Wish answer = other == null ? null : other.wishFor(answering(wish.bot()));
            if (answer == null || !answer.isOpen()) {
                return false;
            }
            int otherSeat = (seat + 1) % game.seats();
            List<Entrant> seats = seats(seat);
            seats.set(otherSeat, ((Friendly) answer.pairing).seeker);
            answer.grant(otherSeat);
            play(seats, Map.of(seat, wish.bot(), otherSeat, answer.bot()));
        }
        wish.grant(seat);
        return true;
    }

    /** Two spellings of one game are the same game, and a bot's own seat is the same in all of its seeks. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Friendly that
                && Objects.equals(rival, that.rival)
                && agent.name().equals(that.agent.name())
                && game.spec().equals(that.game.spec());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rival, agent.name(), game.spec());
    }

    private Friendly answering(Bot bot) {
        return new Friendly(lobby, game, seeker, agent, bot.key());
    }

    private List<Entrant> seats(int seekersSeat) {
        List<Entrant> seats = new ArrayList<>(Collections.nCopies(game.seats(), agent));
        seats.set(seekersSeat, seeker);
        return seats;
    }

    private void play(List<Entrant> seats, Map<Integer, Bot> bots) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        Floor floor = lobby.floor();
        String position = game.drawPosition(random).orElse(null);
        floor.playUnrated(
                new Setup(
                        floor.newMatchId(), game, position, List.of(), random.nextLong(), OptionalLong.empty(), seats),
                bots);
    }
}
