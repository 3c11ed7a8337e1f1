package agon.command;

import agon.api.ApiClient;
import agon.spec.BadInput;
import agon.submission.Bundle;
import agon.text.Plain;
import agon.upload.Uploads;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon submit}. */
@AutoService(Subcommand.class)
@Command(
        name = "submit",
        description = "Uploads your bot to a server, and shows how its build and its test match went.")
public final class SubmitCommand extends Subcommand {
    private static final int POLL_MILLIS = 200;

    /** A server that restarts carries on with its versions, so it gets a minute to come back. */
    private static final int MOST_SILENCES = 300;

    @Parameters(index = "0", paramLabel = "URL", description = "The server, such as http://localhost:8080.")
    String url;

    @Parameters(index = "1", paramLabel = "PATH", description = "A file, a folder or a zip.")
    Path path;

    @Option(names = "--token", paramLabel = "TOKEN", description = "Your bot's token (default: AGON_TOKEN).")
    @Nullable
    String token = System.getenv("AGON_TOKEN");

    @Option(
            names = "--game",
            paramLabel = "SPEC",
            description = "Which game your bot plays, if the server takes uploads for several.")
    @Nullable
    String game;

    @Option(names = "--ca", paramLabel = "PEM", description = "Trusts these certificates for the server.")
    @Nullable
    Path certificates;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (token == null || token.isBlank()) {
            throw new BadInput("submit needs your token from the organiser, in AGON_TOKEN or --token");
        }
        byte[] zip = BadInput.at(path.toString(), () -> Bundle.read(path).zip());
        if (zip.length > Uploads.MOST_BYTES) {
            throw new BadInput(path + " is larger than the " + (Uploads.MOST_BYTES >> 20)
                    + " MiB that an upload may have, zipped");
        }
        ApiClient api = new ApiClient(url, certificates);
        JsonNode accepted = api.submit(token, zip, game);
        if (!accepted.has("version")) {
            throw new BadInput(url + " doesn't answer as Agon's server does");
        }
        err().println(title(accepted) + " is handed in. It is kept and tested even if this command is stopped.");
        JsonNode version = awaitVerdict(api, token, accepted);
        boolean works = version.path("state").asText().equals("working");
        List<String> lines =
                new ArrayList<>(version.path("log").asText().lines().toList());
        if (version.has("test")) {
            lines.add(testMatch(api, version.path("test").asLong()));
        }
        lines.add(title(version)
                + (works
                        ? " works: " + api.url("/tournaments/" + version.path("ladder"))
                        : " is broken, so it won't play. If an earlier version of yours works, that one goes on"
                                + " playing."));
        format.print(
                out(),
                version,
                () -> lines.stream()
                        .map(line -> Plain.line(line.replace("\t", "    ")))
                        .collect(Collectors.joining("\n")));
        return works ? ExitCode.OK : ExitCode.USAGE;
    }

    private JsonNode awaitVerdict(ApiClient api, String secret, JsonNode accepted)
            throws IOException, InterruptedException {
        JsonNode version = accepted;
        boolean hasToldOfQueue = false;
        for (int silences = 0; version.path("state").asText().equals("waiting"); ) {
            int queued = version.path("queued").asInt();
            if (queued > 0 && !hasToldOfQueue) {
                err().println("Uploads waiting ahead of yours: " + queued + ".");
                hasToldOfQueue = true;
            }
            Thread.sleep(POLL_MILLIS);
            try {
                version = api.version(secret, accepted.path("id").asLong());
                silences = 0;
            } catch (IOException silence) {
                if (++silences == MOST_SILENCES) {
                    throw silence;
                }
            }
        }
        return version;
    }

    private static String testMatch(ApiClient api, long id) throws IOException, InterruptedException {
        JsonNode match = api.match(id);
        String scores = IntStream.range(0, match.path("players").size())
                .mapToObj(seat -> match.path("players").path(seat).asText() + " "
                        + match.path("scores").path(seat))
                .collect(Collectors.joining(", "));
        return "Test match: " + scores + ". See " + api.url("/matches/" + id);
    }

    private static String title(JsonNode version) {
        return "Version " + version.path("version") + " of "
                + Plain.line(version.path("name").asText());
    }
}
