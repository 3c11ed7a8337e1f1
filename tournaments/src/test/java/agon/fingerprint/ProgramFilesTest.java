package agon.fingerprint;

import static org.assertj.core.api.Assertions.assertThat;

import agon.process.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramFilesTest {
    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private List<String> filesOf(String command) {
        return ProgramFiles.of(Command.split(command), folder).stream()
                .map(file -> folder.relativize(file).toString())
                .toList();
    }

    @Test
    void importsAndDataAreFollowedAndNothingElse() throws IOException {
        write(
                "my bot.py",
                "import helper\nfrom engine.deep import café\nout = open('bot.log', 'a')\nload('settings.json')");
        write("helper.py", "W = load(os.path.join('data', 'my weights.txt'))");
        write("engine/__init__.py", "from . import tables");
        write("engine/tables.py", "");
        write("engine/deep/café.py", "");
        write("settings.json", "{\"net\": \"nets/best.npz\"}");
        write("nets/best.npz", "1");
        write("data/my weights.txt", "2");
        for (String other : List.of(
                "bot.log", "out", "plot.py", "report.html", "helper.txt", "__pycache__/helper.py", "data/old.txt")) {
            write(other, "");
        }
        assertThat(filesOf("python3 'my bot.py'"))
                .containsExactlyInAnyOrder(
                        "my bot.py",
                        "helper.py",
                        "engine/__init__.py",
                        "engine/tables.py",
                        "engine/deep/café.py",
                        "settings.json",
                        "nets/best.npz",
                        "data/my weights.txt");
    }

    @Test
    void commentsAndNamesakesInOtherLanguagesLeadNowhere() throws IOException {
        write("mine/bot.py", "# Like ../theirs/bot.py, and unlike old.py\nbot = Bot()");
        write("mine/Bot.java", "/**\n * Compile with javac *.java\n */\nimport agon.Client;");
        write("agon", "");
        assertThat(folder.resolve("agon").toFile().setExecutable(true)).isTrue();
        for (String other : List.of("mine/old.py", "mine/bot.mjs", "mine/Other.java", "theirs/bot.py")) {
            write(other, "");
        }
        assertThat(filesOf("python3 mine/bot.py")).containsExactly("mine/bot.py");
        assertThat(filesOf("java mine/Bot.java")).containsExactly("mine/Bot.java");
    }

    @Test
    void aGuessStaysInTheFolderOfTheFileThatListsIt() throws IOException {
        write("mine/bot.py", "for name in os.listdir(HERE): run(name)");
        write("mine/rules/corner.py", "load('corner.txt'); sys.path.append('../theirs'); import secret");
        for (String other : List.of("mine/rules/corner.txt", "plot.py", "theirs/secret.py")) {
            write(other, "");
        }
        assertThat(filesOf("python3 mine/bot.py"))
                .containsExactly("mine/bot.py", "mine/rules/corner.py", "mine/rules/corner.txt");
    }

    @Test
    void submissionsThatShareAnAdapterDoNotShareTheirCode() throws IOException {
        write("adapter.py", "importlib.import_module(sys.argv[1])");
        write("submissions/ada/agent.py", "");
        write("submissions/bob/agent.py", "");
        assertThat(ProgramFiles.of(List.of("python3", "../../adapter.py"), folder.resolve("submissions/ada")))
                .containsExactly(folder.resolve("adapter.py"), folder.resolve("submissions/ada/agent.py"));
    }

    @Test
    void thePythonPackageLeadsToACoursesFilesAndNeverToTheLauncher() throws IOException {
        write("agon", "cd . && mvn package");
        assertThat(folder.resolve("agon").toFile().setExecutable(true)).isTrue();
        write("mine/bot.py", "import agon");
        write("alice/game_agent.py", "import helper");
        write("alice/helper.py", "");
        write("alice/plot.py", "");
        write("course/isolation/__init__.py", "");
        assertThat(filesOf("python3 mine/bot.py")).containsExactly("mine/bot.py");
        assertThat(filesOf("python3 -m agon.course alice --board course"))
                .containsExactly("alice/game_agent.py", "alice/helper.py", "course/isolation/__init__.py");
    }

    @Test
    void aScriptLeadsToWhatItRunsWhereverThatLies() throws IOException {
        write(
                "mine/run.sh",
                "#!/bin/sh\nexec /usr/bin/env java -cp ../common/lib.jar:. Bot --book=" + folder + "/books/a.book");
        write("mine/Bot.class", "\0\1Bot$Node\0\7game/Rules\0");
        write("mine/Bot$Node.class", "");
        write("mine/game/Rules.class", "");
        write("common/lib.jar", "");
        write("books/a.book", "");
        assertThat(ProgramFiles.of(List.of("sh", "run.sh"), folder.resolve("mine")))
                .map(file -> file.getFileName().toString())
                .containsExactlyInAnyOrder("run.sh", "Bot.class", "Bot$Node.class", "Rules.class", "lib.jar", "a.book");
    }

    @Test
    void aProgramThatDoesNotNameItsCodeHasAllTheSourcesInItsFolder() throws IOException {
        write("run.sh", "c++ -o /dev/null src/*.cpp");
        write("src/deep/search.cpp", "");
        write("notes.txt", "");
        write("node_modules/left/index.js", "");
        write("env/pyvenv.cfg", "");
        write("env/site.py", "");
        write(".git/hook.sh", "");
        assertThat(filesOf("sh run.sh")).containsExactly("run.sh", "src/deep/search.cpp");
        assertThat(filesOf("make play")).containsExactly("run.sh", "src/deep/search.cpp");
    }

    @Test
    void aDatabaseIsNeverOpenedAndALoopOfLinksEnds() throws IOException {
        write("bot.py", "listdir(); open('results.db'); open('results.db-shm')");
        for (String suffix : List.of("", "-wal", "-shm")) {
            write("results.db" + suffix, "");
        }
        Files.createSymbolicLink(folder.resolve("again"), folder);
        assertThat(filesOf("python3 bot.py results.db")).contains("bot.py").allMatch(name -> name.endsWith("bot.py"));
    }

    @Test
    void theSearchOfAHugeFolderIsBounded() throws IOException {
        write("bot.py", "import pkgutil");
        for (int i = 0; i < 1200; i++) {
            write("project" + i % 300 + "/file" + i + ".py", "");
        }
        assertThat(filesOf("python3 bot.py")).contains("bot.py").hasSizeLessThanOrEqualTo(1000);
    }
}
