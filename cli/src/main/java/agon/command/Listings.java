package agon.command;

import agon.agent.AgentType;
import agon.agent.Catalog;
import agon.agent.FormulaHeuristic;
import agon.agent.Heuristic;
import agon.game.Game;
import agon.game.GameType;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.text.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Describes what a catalog offers, for {@code agon list}. */
final class Listings {
    private static final int WIDTH = 100;

    record OptionEntry(String key, @Nullable String defaultValue, String help) {}

    record GameEntry(String name, String summary, List<OptionEntry> options, List<String> features) {}

    record AgentEntry(String name, String summary, List<OptionEntry> options, List<String> games) {}

    record HeuristicEntry(
            String name,
            String game,
            String summary,
            @Nullable String formula) {}

    private final Catalog catalog;
    private final boolean oneGame;

    /** The game asked for, else each game with its default options. */
    private final List<Game> games;

    Listings(Catalog catalog, @Nullable String game) {
        this.catalog = catalog;
        oneGame = game != null;
        games = game != null ? List.of(catalog.game(game)) : defaults(catalog);
    }

    Query.Answer games() {
        List<GameEntry> entries = catalog.games().types().all().stream()
                .filter(type ->
                        !oneGame || type.name().equals(games.get(0).spec().name()))
                .map(this::entry)
                .toList();
        return answer(
                entries, game -> section(game.name(), game.summary(), game.options(), "Features", game.features()));
    }

    Query.Answer agents() {
        List<AgentType> types = oneGame
                ? catalog.agentTypes(games.get(0))
                : catalog.agentTypes().all();
        List<AgentEntry> entries = types.stream().map(this::entry).toList();
        return answer(
                entries,
                agent -> section(
                        agent.name(),
                        agent.summary(),
                        agent.options(),
                        "Games, with their default options",
                        agent.games()));
    }

    Query.Answer heuristics() {
        List<HeuristicEntry> entries =
                games.stream().flatMap(game -> heuristics(game).stream()).toList();
        return new Query.Answer(entries, answer(games, this::heuristicsSection).text());
    }

    private static List<Game> defaults(Catalog catalog) {
        List<Game> games = new ArrayList<>();
        for (String name : catalog.games().types().names()) {
            try {
                games.add(catalog.game(name));
            } catch (BadInput needsAnOption) {
                // A game that needs an option, as a tree needs its file, is listed by its name and summary only.
            }
        }
        return games;
    }

    private GameEntry entry(GameType type) {
        List<String> features = games.stream()
                .filter(game -> game.spec().name().equals(type.name()))
                .flatMap(game -> game.features().keySet().stream())
                .toList();
        return new GameEntry(type.name(), type.summary(), entries(type.options()), features);
    }

    private AgentEntry entry(AgentType type) {
        List<Game> suited = games.stream().filter(type::suits).toList();
        List<List<OptionEntry>> byGame = suited.stream()
                .map(game -> entries(type.options(game, catalog)))
                .toList();
        List<OptionEntry> options = new ArrayList<>();
        for (OptionEntry option :
                byGame.stream().flatMap(List::stream).distinct().toList()) {
            int earlier = options.stream().map(OptionEntry::key).toList().indexOf(option.key());
            if (earlier < 0) {
                options.add(option);
            } else {
                options.set(earlier, new OptionEntry(option.key(), null, option.help() + " (default: by game)"));
            }
        }
        return new AgentEntry(
                type.name(),
                type.summary(),
                options,
                suited.stream().map(Listings::name).toList());
    }

    private List<HeuristicEntry> heuristics(Game game) {
        List<HeuristicEntry> entries = new ArrayList<>();
        for (Heuristic heuristic : catalog.heuristics(game).all()) {
            String formula = heuristic instanceof FormulaHeuristic named ? named.formula() : null;
            entries.add(new HeuristicEntry(heuristic.name(), name(game), heuristic.summary(), formula));
        }
        return entries;
    }

    private String heuristicsSection(Game game) {
        List<List<String>> rows = new ArrayList<>();
        for (HeuristicEntry entry : heuristics(game)) {
            rows.add(List.of(entry.name(), entry.summary()));
            if (entry.formula() != null) {
                rows.add(List.of("", "= " + entry.formula()));
            }
        }
        String title = name(game) + " (default: " + game.traits().heuristic() + ")\n";
        return title
                + indented(rows)
                + wrapped("Features", List.copyOf(game.features().keySet()));
    }

    private static List<OptionEntry> entries(List<Option<?>> options) {
        return options.stream()
                .map(option -> new OptionEntry(option.key(), option.fallback(), option.help()))
                .toList();
    }

    private static String name(Game game) {
        return game.spec().withoutPaths().name();
    }

    private static <T> Query.Answer answer(List<T> entries, Function<T, String> section) {
        return new Query.Answer(entries, () -> entries.stream().map(section).collect(Collectors.joining("\n")));
    }

    private static String section(
            String name, String summary, List<OptionEntry> options, String label, List<String> words) {
        List<List<String>> rows = options.stream()
                .map(option -> List.of(
                        option.key() + "=" + (option.defaultValue() == null ? "..." : option.defaultValue()),
                        option.help()))
                .toList();
        return name + ": " + summary + "\n" + indented(rows) + wrapped(label, words);
    }

    private static String indented(List<List<String>> rows) {
        if (rows.isEmpty()) {
            return "";
        }
        Table table = new Table(rows.get(0));
        rows.stream().skip(1).forEach(table::row);
        return table.text().indent(2);
    }

    private static String wrapped(String label, List<String> words) {
        StringBuilder text = new StringBuilder("  " + label + ":");
        for (String word : words) {
            boolean fits = text.length() - text.lastIndexOf("\n") + word.length() < WIDTH;
            text.append(fits ? " " : "\n    ").append(word);
        }
        return words.isEmpty() ? "" : text + "\n";
    }
}
