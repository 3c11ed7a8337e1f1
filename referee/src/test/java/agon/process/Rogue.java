package agon.process;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import agon.clock.TimeControl;
import agon.match.Entrant;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A copy of rogue.py, which has one way to misbehave for each test. Without Python, the test is skipped. */
public final class Rogue {
    private final Path folder;

    public Rogue(Path folder) throws IOException {
        assumeTrue(Command.onPath("python3").isPresent());
        this.folder = folder;
        try (InputStream script = Rogue.class.getResourceAsStream("rogue.py")) {
            Files.copy(script, folder.resolve("rogue bot.py"));
        }
    }

    public Entrant entrant(String fault, TimeControl time) {
        return new Entrant("rogue", Spec.parse("exec:python3 -E -S 'rogue bot.py' " + fault), new Origin(folder), time);
    }
}
