package agon.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds plug-ins with the JDK's own tools. */
public final class PluginJars {
    public static final Path EXAMPLE = Agon.ROOT.resolve("examples/plugin/src/main");

    /** Has {@code toll4}, a game of points that brings its own board and roster, and an agent that always resigns. */
    public static final Path TOLL = Agon.ROOT.resolve("cli/src/test/resources/toll-plugin");

    private PluginJars() {}

    /** Returns the jar, which lies in {@code folder} beside its classes. */
    public static Path build(Path sources, Path folder) throws IOException {
        Path classes = folder.resolve("classes");
        List<Object> javac =
                new ArrayList<>(List.of("-Xlint:all,-classfile,-path", "-Werror", "-proc:none", "-d", classes));
        javac.addAll(List.of("-cp", System.getProperty("java.class.path")));
        try (Stream<Path> files = Files.walk(sources.resolve("java"))) {
            files.filter(Files::isRegularFile).forEach(javac::add);
        }
        tool("javac", javac.toArray());
        Path jar = folder.resolve("my plugin.jar");
        tool("jar", "-cf", jar, "-C", classes, ".", "-C", sources.resolve("resources"), ".");
        return jar;
    }

    static void tool(String name, Object... arguments) {
        String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }
}
