package agon.lab;

import agon.agent.Eval;
import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.formula.Formula;
import agon.formula.Mistake;
import agon.game.Game;
import agon.game.GameType;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.http.Request;
import agon.server.Services;
import agon.spec.BadInput;
import agon.spec.Named;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Questions about games that cost next to nothing, and so are open to anyone. */
record Lookups(Services services) {
    private static final Pattern MOVE = Pattern.compile("[^,\\s]+");

    record Described(String name, String summary) {
        static Described of(Named named) {
            return new Described(named.name(), named.summary());
        }
    }

    /** The server, as the one who asks finds it. */
    record About(int botPort, boolean admitsGuests, boolean mayAdminister, String defaultGame, List<Offered> games) {}

    record Offered(String name, String summary, List<String> variants) {}

    /**
     * @param formula a first one to edit
     * @param tracers the agents that can show their search
     */
    record Facts(
            String spec,
            int seats,
            List<String> opponents,
            List<Described> heuristics,
            List<String> features,
            String formula,
            List<String> tracers) {}

    record Position(Map<String, Object> state, int next, List<String> legal) {}

    record Checked(@Nullable Mistake mistake) {}

    About about(Request request) {
        List<Offered> games = services.catalog().games().types().all().stream()
                .filter(this::needsNoFile)
                .map(type -> new Offered(type.name(), type.summary(), type.variants()))
                .toList();
        return new About(
                services.botPort(), request.admitsGuests(), request.mayAdminister(), Games.defaultName(), games);
    }

    Facts game(Request request) {
        Game game = gameOf(request);
        List<Heuristic> heuristics = services.catalog().heuristics(game).all();
        List<String> opponents = services.offered().names(game);
        return new Facts(
                game.spec().toString(),
                game.seats(),
                opponents,
                // A page ticks the first few, and one with options of its own may need a file.
                heuristics.stream()
                        .sorted(Comparator.comparingInt(one -> one.options().size()))
                        .map(Described::of)
                        .toList(),
                List.copyOf(game.features().keySet()),
                spelledOut(game.traits().heuristic(), heuristics),
                Searches.TRACERS.stream().filter(opponents::contains).toList());
    }

    Position position(Request request) {
        Game game = gameOf(request);
        List<String> moves = MOVE.matcher(request.query("moves").orElse(""))
                .results()
                .map(MatchResult::group)
                .toList();
        State state = Moves.reach(game, request.query("position").orElse(null), moves);
        return new Position(game.view(state), state.seat(), Moves.names(game, Moves.legal(game, state)));
    }

    Checked formula(Request request) {
        Eval eval = new Eval(gameOf(request), services.catalog());
        return new Checked(
                Formula.check(request.query("text").orElse(""), eval.names()).orElse(null));
    }

    /** The formula that {@code eval} is a name for, or else {@code eval} itself. */
    private static String spelledOut(String eval, List<Heuristic> heuristics) {
        for (Heuristic heuristic : heuristics) {
            if (heuristic instanceof FormulaHeuristic named && named.name().equals(eval)) {
                return named.formula();
            }
        }
        return eval;
    }

    private Game gameOf(Request request) {
        return services.offered().game(request.query("game").orElse(""));
    }

    private boolean needsNoFile(GameType type) {
        try {
            services.offered().game(type.name());
            return true;
        } catch (BadInput incomplete) {
            return false;
        }
    }
}
