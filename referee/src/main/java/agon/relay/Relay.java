package agon.relay;

import agon.agent.Catalog;
import agon.client.Bot;
import agon.game.Game;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.message.ErrorCode;
import agon.message.Message;
import agon.spec.Origin;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A bot that hands each of its matches to a local player. */
public final class Relay implements Bot {
    private final Catalog catalog;
    private final LocalArena arena;
    private final Entrant entrant;
    private final Map<String, Game> games = new HashMap<>();
    private final Map<Long, RelayedMatch> matches = new HashMap<>();

    public Relay(Catalog catalog, LocalArena arena, Entrant entrant) {
        this.catalog = catalog;
        this.arena = arena;
        this.entrant = entrant;
    }

    /** Throws {@link agon.spec.BadInput} at the start of a game that is unknown here, or that the agent can't play. */
    @Override
    public void receive(Message message, Consumer<Message> server) {
        if (message instanceof Message.Start start) {
            Game game =
                    games.computeIfAbsent(start.game(), spec -> catalog.games().get(spec, Origin.NETWORK));
            matches.put(start.match(), new RelayedMatch(start, game, arena.player(game, entrant), server));
        } else if (message instanceof Message.Turn turn && matches.containsKey(turn.match())) {
            matches.get(turn.match()).ask(turn);
        } else if (message instanceof Message.End end && matches.containsKey(end.match())) {
            matches.remove(end.match()).end(end);
        } else if (message instanceof Message.Problem problem
                && problem.is(ErrorCode.MATCH_ABANDONED)
                && matches.containsKey(problem.match())) {
            matches.remove(problem.match()).abandon();
        }
    }

    @Override
    public void disconnected() {
        matches.values().forEach(RelayedMatch::abandon);
        matches.clear();
    }
}
