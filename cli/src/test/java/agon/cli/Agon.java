package agon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import agon.json.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs the command line for tests. Arguments may be paths or numbers. */
public final class Agon {
    /** The root of the checkout. Tests run in their module's folder. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    public record Result(int status, String out, String err) {
        /** The output of a command that must have succeeded. */
        public String ok() {
            assertThat(status).as(err).isZero();
            return out;
        }

        public JsonNode json() {
            return parse(ok());
        }

        public List<JsonNode> jsonLines() {
            return ok().lines().map(Agon::parse).toList();
        }

        /** The message of a command that must have refused its input. */
        public String refusal() {
            assertThat(status).as(err).isEqualTo(2);
            assertThat(out).isEmpty();
            assertThat(err).doesNotContain("Exception", "\tat ");
            return err;
        }
    }

    private Agon() {}

    /** In this JVM, which is far quicker than {@link #process}. */
    public static Result run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status =
                Main.run(new PrintWriter(out), new PrintWriter(err), words(args).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    /** In a JVM of its own, for tests of signals, pipes and working directories. */
    public static ProcessBuilder process(Object... args) {
        List<String> command = new ArrayList<>(List.of(
                SharedClasses.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED"));
        command.addAll(SharedClasses.options());
        command.add(Main.class.getName());
        command.addAll(words(args));
        return new ProcessBuilder(command);
    }

    public static JsonNode parse(String json) {
        try {
            return Json.MAPPER.readTree(json);
        } catch (JsonProcessingException notJson) {
            throw new AssertionError(json, notJson);
        }
    }

    private static List<String> words(Object... args) {
        return Arrays.stream(args).map(String::valueOf).toList();
    }
}
