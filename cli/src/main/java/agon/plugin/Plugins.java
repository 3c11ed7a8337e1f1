package agon.plugin;

import agon.spec.BadInput;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;
import java.util.jar.JarFile;

/** Loads {@code --plugin} jars beside what is bundled. */
public final class Plugins {
    private static final String GAMES = "META-INF/services/agon.game.GameType";
    private static final List<String> SERVICES = List.of(
            GAMES,
            "META-INF/services/agon.agent.AgentType",
            "META-INF/services/agon.agent.Heuristics",
            "META-INF/services/agon.champion.Champions",
            "META-INF/services/agon.train.Trainer");

    private Plugins() {}

    /** Sees what the jars register as well as what is bundled. */
    public static ClassLoader loader(List<Path> jars) {
        ClassLoader bundled = Plugins.class.getClassLoader();
        return jars.isEmpty()
                ? bundled
                : new URLClassLoader(jars.stream().map(Plugins::url).toArray(URL[]::new), bundled);
    }

    /** Runs a step that loads services, and makes a faulty plug-in the user's mistake. */
    public static <T> T load(Supplier<T> step) {
        try {
            return step.get();
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInput("a plug-in can't be loaded: " + broken.getMessage(), broken);
        }
    }

    public static boolean addsGames(Path jar) {
        return services(jar).contains(GAMES);
    }

    /** Opens the jar first, because a class loader passes in silence over one that is missing, damaged or empty. */
    private static URL url(Path jar) {
        if (services(jar).isEmpty()) {
            throw new BadInput("plug-in " + jar + " adds nothing: it needs one of " + String.join(", ", SERVICES));
        }
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static List<String> services(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            return SERVICES.stream()
                    .filter(service -> file.getEntry(service) != null)
                    .toList();
        } catch (IOException unreadable) {
            throw new BadInput("plug-in " + jar + " is not a jar that can be read", unreadable);
        }
    }
}
