package agon.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.formula.Formula;
import agon.formula.Mistake;
import agon.game.Game;
import agon.game.GameType;
import agon.game.Games;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.http.Request;
import agon.server.Services;
import agon.spec.BadInput;
import agon.spec.Named;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Questions about games that cost next to nothing, and so are open to anyone. */
record Lookups(Services services) {
    private static final Pattern MOVE = Pattern.compile("[^,\\s]+");

    record Described(String name, String summary) {
        static Described of(Named named) {
            return new Described(named.name(), named.summary());
        }
    }

    /**
     * The server, as the one who asks finds it.
     *
     * @param botPort null behind a proxy, which may not pass that port on
     */
    record About(
            @Nullable Integer botPort,
            boolean admitsGuests,
            boolean mayAdminister,
            String defaultGame,
            List<Offered> games) {}

    record Offered(String name, String summary, List<String> variants) {}

    /**
     * @param formula a first one to edit
     * @param nodes the budgets for a race
     */
    record Facts(
            String spec,
            int seats,
            Scoring scoring,
            List<String> opponents,
            List<Described> heuristics,
            List<Described> rivals,
            List<Described> features,
            String formula,
            Races.Nodes nodes,
            List<Searches.Searcher> searchers) {}

    /** @param features their values for the seat to move, or none if no seat is */
    record Position(Map<String, Object> state, int next, List<String> legal, Map<String, Double> features) {}

    record Typed(String game, String formula) {}

    /** It has either a mistake or the formula in its one spelling. */
    record Checked(@Nullable Mistake mistake, @Nullable String formula) {}

    About about(Request request) {
        Games known = services.catalog().games();
        List<Offered> games = Stream.concat(
                        known.offered().keySet().stream()
                                .map(name -> new Offered(name, "A game of this server's own.", List.of())),
                        known.types().all().stream()
                                .filter(type -> !known.offered().containsKey(type.name()) && needsNoFile(type))
                                .map(type -> new Offered(type.name(), type.summary(), type.variants())))
                .toList();
        return new About(
                request.caller().isProxied() ? null : services.botPort(),
                request.admitsGuests(),
                request.mayAdminister(),
                Games.defaultName(),
                games);
    }

    Facts game(Request request) {
        Game game = gameOf(request);
        List<String> opponents = services.offered().names(game);
        return new Facts(
                game.spec().withoutPaths().toString(),
                game.seats(),
                game.traits().scoring(),
                opponents,
                heuristics(game, services.catalog()),
                rivals(game, services.catalog()),
                features(game),
                spelledOut(
                        game.traits().heuristic(),
                        services.catalog().heuristics(game).all()),
                Races.Nodes.of(game),
                Searches.searchers(game, services.catalog()));
    }

    Position position(Request request) {
        Game game = gameOf(request);
        List<String> moves = MOVE.matcher(request.query("moves").orElse(""))
                .results()
                .map(MatchResult::group)
                .toList();
        State state = Moves.reach(game, request.query("position").orElse(null), moves);
        Map<String, Double> features = new HashMap<>();
        if (state.seat() >= 0) {
            game.features()
                    .forEach((name, feature) -> features.put(name, feature.get().value(state, state.seat())));
        }
        return new Position(game.view(state), state.seat(), Moves.names(game, Moves.legal(game, state)), features);
    }

    Checked formula(Typed typed) {
        Eval eval = new Eval(services.offered().game(typed.game()), services.catalog());
        return Formula.check(typed.formula(), eval.names())
                .map(mistake -> new Checked(mistake, null))
                .orElseGet(() -> new Checked(null, eval.parse(typed.formula()).toString()));
    }

    /** What a formula can race against. In a game with no heuristics, that is no knowledge at all and each feature. */
    static List<Described> rivals(Game game, Catalog catalog) {
        List<Described> heuristics = heuristics(game, catalog);
        return heuristics.isEmpty()
                ? Stream.concat(Stream.of(new Described("0", "Sees only finished positions.")), features(game).stream())
                        .toList()
                : heuristics;
    }

    /** A page ticks the first few, so those with options of their own come last. */
    private static List<Described> heuristics(Game game, Catalog catalog) {
        return catalog.heuristics(game).all().stream()
                .filter(one -> !one.needsFile(game))
                .sorted(Comparator.comparingInt(one -> one.options().size()))
                .map(Described::of)
                .toList();
    }

    /** A game may explain its features in the file {@code NAME.features} beside its class. */
    private static List<Described> features(Game game) {
        Properties summaries = new Properties();
        try (InputStream file = game.getClass().getResourceAsStream(game.spec().name() + ".features")) {
            if (file != null) {
                summaries.load(new InputStreamReader(file, UTF_8));
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return game.features().keySet().stream()
                .map(name -> new Described(name, summaries.getProperty(name, "")))
                .toList();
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
