package agon.game;

import agon.spec.Origin;
import agon.spec.Registry;
import agon.spec.Settings;
import agon.spec.Spec;

/** Turns a spec into a game. */
public record Games(Registry<GameType> types) {

    /** A class of its own, so that the bundled games are looked through once, and only when the name is wanted. */
    private static final class Default {
        static final String NAME = bundled().types.all().stream()
                .filter(GameType::isDefault)
                .findFirst()
                .orElseThrow()
                .name();
    }

    public static Games load(ClassLoader loader) {
        return new Games(Registry.load("game", GameType.class, loader));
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
        GameType type = types.get(spec.name());
        return type.create(Settings.read(spec, type.options(), origin));
    }
}
