package agon.exec;

import agon.cli.Agon;
import agon.cli.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A folder in which tests write games of their own. */
abstract class OwnGames {
    /** Two seats add a digit in turn, and the parity of the sum decides. Each test overrides what it needs in {@code Game}. */
    private static final String DIGITS = """
            import random, sys, time
            from dataclasses import dataclass
            import agon

            @dataclass(frozen=True)
            class Digits:
                text: str = ""
                @property
                def seat(self): return agon.OVER if len(self.text) == 6 else len(self.text) % 2
                def legal(self): return [] if self.seat == agon.OVER else ["1", "2", "3"]
                def play(self, move): return Game(self.text + move)
                def scores(self): return [1, 0] if int(self.text) % 2 else [0, 1]
                def view(self): return {"board": [self.text]}

            class Game(Digits):
                pass
            MEMBERS
            agon.host(Game(), name="digits", OPTIONS)
            """;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsPython() throws InterruptedException {
        Tools.require("python3");
    }

    /** Writes digits.py, and returns its spec. */
    String digits(String members, String options) throws IOException {
        return program("digits.py", DIGITS.replace("MEMBERS", members.indent(4)).replace("OPTIONS", options));
    }

    String program(String file, String code) throws IOException {
        return "exec:python3 '" + Files.writeString(folder.resolve(file), code) + "'";
    }

    Agon.Result stored(Object... args) {
        return Agon.run(Stream.concat(Stream.of(args), Stream.of("--db", folder.resolve("agon.db")))
                .toArray());
    }
}
