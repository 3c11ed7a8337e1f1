package agon.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import agon.process.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of docs/tutorial.md in a shell, in order, with fewer rounds. */
class TutorialTest {
    @TempDir
    Path folder;

    @Test
    void theTutorialGoesFromNothingToAChart() throws IOException, InterruptedException {
        Tools.require("python3");
        String commands = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(Agon.ROOT.resolve("docs/tutorial.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        // A shallow bot with ample time is quick, and is never late on a busy machine.
        String script = commands.replace("--rounds 10", "--rounds 1")
                .replaceAll("--move-time \\w+", "")
                .replaceAll("(\\./agon (check|run|play|analyze)) ", "$1 --move-time 60s ")
                .replace("-a champion", "-a champion:nodes=2000")
                .replace("./agon review", "./agon review --time 300ms")
                .replace("./agon init mine\n", """
                        ./agon init mine
                        sed 's/^MAX_DEPTH = 100/MAX_DEPTH = 2/' mine/bot.py > shallow.py
                        mv shallow.py mine/bot.py
                        """)
                .replace("--ply 8", "--ply 2");
        Path launcher = Files.writeString(
                folder.resolve("agon"),
                "#!/bin/sh\nexec " + new Command(Agon.process().command(), folder) + " \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Process shell = new ProcessBuilder("sh", "-exc", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as(output).isZero();
        assertThat(output).contains("ready to play", "Blunders", "move 1 (Mine)", "Choice(move=");
        assertThat(folder.resolve("mine/chaser.py")).content().contains("- 2 * sum(");
        for (String file : new String[] {"ratings.svg", "versions.svg", "ratings.csv"}) {
            assertThat(folder.resolve(file)).content().contains("greedy", "First", "Chaser");
        }
    }
}
