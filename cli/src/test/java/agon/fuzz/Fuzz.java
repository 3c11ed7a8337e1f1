package agon.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** What Jazzer calls, for the {@link Parser} that {@code -Dparser} names. Its corpus is the working directory. */
public final class Fuzz {
    private static final Parser PARSER =
            Parser.valueOf(System.getProperty("parser").toUpperCase(Locale.ROOT));

    private Fuzz() {}

    public static void fuzzerInitialize() throws IOException {
        for (int i = 0; i < PARSER.examples.size(); i++) {
            Files.write(Path.of("example-" + i), PARSER.examples.get(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] bytes) {
        PARSER.read(bytes);
    }
}
