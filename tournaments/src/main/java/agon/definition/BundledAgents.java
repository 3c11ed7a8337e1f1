package agon.definition;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Scoring;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * The agents that play a game when the user names none. They are in a tournament file that lies beside the game's
 * class, named {@code GAME.yaml}. If the game has {@code GAME-many.yaml}, that is used with three or more seats, and
 * {@code GAME-chance.yaml} with two seats and chance. A game with no such file gets the general searches.
 */
final class BundledAgents {
    private static final List<Key> BUDGETS = List.of(Key.MOVE_TIME, Key.CLOCK, Key.NODES, Key.DEPTH);

    private BundledAgents() {}

    /** The file's agents that suit the game, its rounds, and its budget unless {@code written} has one. */
    static Draft of(Game game, Catalog catalog, Draft written) {
        Draft file = load(game);
        Draft bundled = new Draft();
        file.entries().stream()
                .filter(entry -> entry.spec()
                        .read(text -> catalog.agentType(Spec.parse(text).name()))
                        .suits(game))
                .forEach(bundled::add);
        Stream<Key> budgets = BUDGETS.stream().anyMatch(written::has) ? Stream.empty() : BUDGETS.stream();
        Stream.concat(Stream.of(Key.ROUNDS), budgets)
                .forEach(key -> file.get(key).ifPresent(value -> bundled.set(key, value)));
        return bundled;
    }

    private static Draft load(Game game) {
        String name = game.spec().name();
        String variant =
                game.seats() > 2 ? "-many" : game.seats() == 2 && game.traits().chance() ? "-chance" : "";
        String general = game.traits().scoring() == Scoring.SOLVED
                ? "any-puzzle.yaml"
                : game.seats() > 2 ? "any-many.yaml" : "any.yaml";
        URL found = Stream.of(name + variant, name)
                .map(file -> game.getClass().getResource(file + ".yaml"))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> BundledAgents.class.getResource(general));
        try {
            return TournamentFile.parse(
                    IOUtils.toString(found, UTF_8), "the bundled agents of " + name, Origin.NETWORK);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
