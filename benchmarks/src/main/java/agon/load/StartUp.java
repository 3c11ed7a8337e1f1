package agon.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;

/** How long short commands take, beside a JVM that does nothing. */
public final class StartUp {
    private static final int RUNS = 11;

    private StartUp() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("agon");
        Path source = Files.writeString(
                folder.resolve("Empty.java"), "class Empty { public static void main(String[] a) {} }");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        List<String> names = List.of("an empty JVM", "list games", "a ten-match tournament");
        double[] seconds = Launcher.medians(
                RUNS,
                List.of(
                        new ProcessBuilder(java, "-cp", folder.toString(), "Empty"),
                        Launcher.agon("list", "games"),
                        Launcher.agon(
                                "run",
                                "-a",
                                "random",
                                "-a",
                                "greedy",
                                "--rounds",
                                5,
                                "--db",
                                folder.resolve("agon.db"))));
        for (int i = 0; i < names.size(); i++) {
            System.out.printf("%-24s %5.0f ms %5.1f times%n", names.get(i), 1000 * seconds[i], seconds[i] / seconds[0]);
        }
        PathUtils.deleteDirectory(folder);
    }
}
