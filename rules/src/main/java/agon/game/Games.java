package agon.game;

import agon.spec.Origin;
import agon.spec.Registry;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Turns a spec into a game.
 *
 * @param offered games whose rules are programs, by the names under which anyone may ask for them
 */
public record Games(Registry<GameType> types, Map<String, Game> offered) {

    /** A class of its own, so that the bundled games are looked through once, and only when the name is wanted. */
    private static final class Default {
        static final String NAME = bundled().types.all().stream()
                .filter(GameType::isDefault)
                .findFirst()
                .orElseThrow()
                .name();
    }

    public static Games load(ClassLoader loader) {
        return new Games(Registry.load("game", GameType.class, loader), Map.of());
    }

    public static Games bundled() {
        return load(Games.class.getClassLoader());
    }

    /** The name of the bundled game that is played when the user names none. */
    public static String defaultName() {
        return Default.NAME;
    }

    public Game get(String spec) {
        return get(spec, Origin.HERE);
    }

    public Game get(String text, Origin origin) {
        Spec spec = Spec.parse(text);
        for (Game game : offered.values()) {
            if (spec.equals(game.spec().withoutPaths()) || (spec.equals(game.spec()) && origin.folder() != null)) {
                return game;
            }
        }
        return types.get(spec.name()).create(spec, origin);
    }

    /** These games, and those of some more that are programs. Of several with one name, the first is offered. */
    public Games offering(List<Game> more) {
        Map<String, Game> all = new TreeMap<>(offered);
        more.forEach(game -> RulesCommand.of(game.spec()).ifPresent(rules -> all.putIfAbsent(rules.name(), game)));
        return new Games(types, Collections.unmodifiableMap(all));
    }
}
