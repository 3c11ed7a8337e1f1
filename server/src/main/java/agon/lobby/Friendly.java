package agon.lobby;

import agon.game.Game;
import agon.match.Entrant;
import agon.message.ErrorCode;
import agon.message.Message.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the players for a seek that names its opponent.
 *
 * @param agent fills every seat that no bot does
 * @param rival the key of the bot that is sought, if one is; it must seek the seeker too
 */
record Friendly(
        Lobby lobby,
        Friendlies friendlies,
        Game game,
        Entrant seeker,
        Entrant agent,
        @Nullable String rival) implements Pairing {

    @Override
    public boolean start(OpenSeek seek) {
        int seat = seek.seat(game.seats());
        if (rival == null) {
            play(seats(seat), Map.of(seat, seek.bot()), List.of(seek));
        } else {
            Bot other = lobby.everyone().get(rival);
            OpenSeek answer = other == null ? null : other.seekFor(answering(seek.bot()));
            if (answer == null || !answer.isOpen()) {
                return false;
            }
            int otherSeat = (seat + 1) % game.seats();
            List<Entrant> seats = seats(seat);
            seats.set(otherSeat, ((Friendly) answer.pairing).seeker);
            answer.grant(otherSeat);
            play(seats, Map.of(seat, seek.bot(), otherSeat, answer.bot()), List.of(seek, answer));
        }
        seek.grant(seat);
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

    /** A match that fails ends its seeks, as it would stop a tournament. Otherwise broken rules would be played for ever. */
    private void play(List<Entrant> seats, Map<Integer, Bot> bots, List<OpenSeek> seeks) {
        friendlies.play(game, seats, bots).exceptionally(cutShort -> {
            String why = "a match of " + game.spec().withoutPaths() + " failed on the server, so the seek is dropped";
            lobby.execute(() -> seeks.forEach(seek -> seek.drop(Problem.of(ErrorCode.UNKNOWN_GAME, why))));
            return null;
        });
    }

    private Friendly answering(Bot bot) {
        return new Friendly(lobby, friendlies, game, seeker, agent, bot.key());
    }

    private List<Entrant> seats(int seekersSeat) {
        List<Entrant> seats = new ArrayList<>(Collections.nCopies(game.seats(), agent));
        seats.set(seekersSeat, seeker);
        return seats;
    }
}
