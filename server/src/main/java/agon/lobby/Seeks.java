package agon.lobby;

import static agon.message.ErrorCode.UNKNOWN_GAME;
import static agon.message.ErrorCode.UNKNOWN_OPPONENT;

import agon.access.Accounts;
import agon.access.BotNames;
import agon.game.Game;
import agon.match.Entrant;
import agon.message.ErrorCode;
import agon.message.Message.Seek;
import agon.spec.BadInput;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Checks a seek, and opens it with the pairing that it asks for.
 *
 * @param ladders finds or opens a game's ladder
 * @param chores where games and agents are prepared, since that can take long
 */
public record Seeks(
        Lobby lobby,
        ServerCatalog offered,
        Accounts accounts,
        Friendlies friendlies,
        Function<Game, Pairing> ladders,
        Executor chores) {
    /** This agent fills the seats that two bots leave over. */
    private static final String FILLER = "random";

    /** Fails with {@link Refused}. */
    public CompletableFuture<Void> seek(Bot bot, BotConnection connection, Seek seek) {
        return CompletableFuture.supplyAsync(() -> pairing(bot, connection, seek), chores)
                .thenAcceptAsync(
                        pairing -> {
                            if (connection.equals(bot.connection())) {
                                bot.seek(pairing, seek.matches());
                            }
                        },
                        lobby);
    }

    private Pairing pairing(Bot bot, BotConnection connection, Seek seek) {
        Game game = orRefused(UNKNOWN_GAME, () -> offered.game(seek.game()));
        String opponent = BotNames.key(seek.opponent() == null ? "" : seek.opponent());
        if (opponent.isEmpty() && !connection.isPerson()) {
            return orRefused(UNKNOWN_GAME, () -> ladders.apply(game));
        }
        Entrant seeker = offered.seat(game, bot, connection.isPerson());
        if (game.seats() == 1) {
            return new Friendly(lobby, friendlies, game, seeker, seeker, null);
        } else if (opponent.isEmpty()) {
            throw new Refused(UNKNOWN_OPPONENT, "a person must name an opponent, since ladders are for bots");
        } else if (offered.names().contains(opponent)) {
            return new Friendly(
                    lobby,
                    friendlies,
                    game,
                    seeker,
                    orRefused(UNKNOWN_OPPONENT, () -> offered.agent(game, opponent)),
                    null);
        } else if (!opponent.equals(bot.key()) && isBot(opponent)) {
            return new Friendly(lobby, friendlies, game, seeker, offered.agent(game, FILLER), opponent);
        }
        throw new Refused(
                UNKNOWN_OPPONENT,
                "there is no opponent called " + BadInput.quote(opponent) + ". Name another bot, or one of: "
                        + String.join(", ", offered.names(game)));
    }

    private boolean isBot(String key) {
        return lobby.everyone().containsKey(key) || accounts.byName(key).isPresent();
    }

    private static <T> T orRefused(ErrorCode code, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInput mistake) {
            throw new Refused(code, String.valueOf(mistake.getMessage()));
        }
    }
}
