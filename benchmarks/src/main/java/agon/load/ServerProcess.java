package agon.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.json.Json;
import agon.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** {@code agon serve} on loopback, with 256 MB of heap and a database that is thrown away. */
final class ServerProcess implements AutoCloseable {
    private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");

    private final Path folder = Files.createTempDirectory("agon-load");
    private final ProcessBuilder serve =
            Launcher.agon("serve", "--port", 0, "--bot-port", 0, "--format", "json", "--db", database());
    private Process process;
    private JsonNode urls;

    /** Serves a tournament file with this text, if there is any. */
    ServerProcess(String yaml) throws IOException {
        serve.environment().merge("AGON_OPTS", "-Xmx256m", (given, heap) -> heap + " " + given);
        if (!yaml.isEmpty()) {
            serve.command()
                    .add(Files.writeString(folder.resolve("load.yaml"), yaml).toString());
        }
        start();
    }

    /** Starts it, or starts it again on the same database, and waits until it listens. */
    void start() throws IOException {
        Path log = folder.resolve("log");
        process = serve.redirectError(log.toFile()).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        String line = process.inputReader()
                .lines()
                .filter(text -> text.startsWith("{"))
                .findFirst()
                .orElse("");
        if (line.isEmpty()) {
            throw new IOException("the server didn't start: " + Files.readString(log));
        }
        urls = Json.MAPPER.readTree(line);
    }

    InetSocketAddress address(Framing framing) {
        URI url =
                URI.create(urls.get(framing == Framing.LINES ? "botUrl" : "url").asText());
        return new InetSocketAddress(url.getHost(), url.getPort());
    }

    String url() {
        return urls.get("url").asText();
    }

    /** The memory of the server and of all that it has started, with shared pages counted once. */
    double treeMegabytes() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                        .mapToLong(ServerProcess::kilobytes)
                        .sum()
                / 1024.0;
    }

    private static long kilobytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/smaps_rollup")).stream()
                    .filter(line -> line.startsWith("Pss:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }

    /** Of all its threads, in user and kernel mode. */
    double cpuSeconds() {
        return process.info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    double metric(String name) throws IOException {
        try (InputStream in =
                URI.create(urls.get("url").asText() + "/metrics").toURL().openStream()) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(name + " "))
                    .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                    .sum();
        }
    }

    /** After a full collection. */
    double liveHeapMegabytes() throws IOException, InterruptedException {
        Launcher.seconds(new ProcessBuilder(JDK.resolve("jcmd").toString(), String.valueOf(process.pid()), "GC.run"));
        return metric("agon_heap_used_bytes") / (1 << 20);
    }

    /** Stops it, and counts the matches in its database. */
    long stop() throws InterruptedException {
        process.destroy();
        process.waitFor();
        try (Store store = Store.open(database())) {
            return store.matches().count();
        }
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() throws IOException {
        kill();
        PathUtils.deleteDirectory(folder);
    }

    Path database() {
        return folder.resolve("load.db");
    }
}
