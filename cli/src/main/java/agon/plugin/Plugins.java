package agon.plugin;

import agon.agent.Catalog;
import agon.spec.BadInput;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.jar.JarFile;

/** Loads {@code --plugin} jars beside what is bundled. */
public final class Plugins {
    private Plugins() {}

    public static Catalog catalog(List<Path> jars) {
        if (jars.isEmpty()) {
            return Catalog.bundled();
        }
        URL[] urls = jars.stream().map(Plugins::url).toArray(URL[]::new);
        try {
            return Catalog.load(new URLClassLoader(urls, Plugins.class.getClassLoader()));
        } catch (ServiceConfigurationError | LinkageError broken) {
            throw new BadInput("a plug-in in " + jars + " can't be loaded: " + broken.getMessage(), broken);
        }
    }

    /** Opens the jar first, because a class loader passes over a missing or damaged one in silence. */
    private static URL url(Path jar) {
        try {
            new JarFile(jar.toFile()).close();
            return jar.toUri().toURL();
        } catch (IOException unreadable) {
            throw new BadInput("plug-in " + jar + " is not a jar that can be read", unreadable);
        }
    }
}
