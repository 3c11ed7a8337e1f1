package agon.command;

import agon.api.ApiClient;
import agon.definition.Key;
import agon.definition.TournamentFile;
import agon.spec.BadInput;
import agon.terminal.Progress;
import agon.text.TextFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code run --server}: has a running server play the tournament, and follows it to its end. */
final class ServerOptions {
    private static final int POLL_MILLIS = 500;

    /** A server that restarts carries on with its tournaments, so it gets this many polls to come back. */
    private static final int MOST_SILENCES = 120;

    @Option(
            names = "--server",
            paramLabel = "URL",
            description = "Sends the tournament to this running server, which plays it.")
    @Nullable
    String url;

    @Option(names = "--token", paramLabel = "TOKEN", description = "An admin token for --server (default: AGON_TOKEN).")
    @Nullable
    String token = System.getenv("AGON_TOKEN");

    @Option(names = "--ca", paramLabel = "PEM", description = "Trusts these certificates for --server.")
    @Nullable
    Path certificates;

    @Option(names = "--detach", description = "With --server, returns as soon as the tournament has begun.")
    boolean detaches;

    /** Prints the leaderboard, and returns the exit status. */
    int run(String server, DraftOptions written, CommandSpec command, ReportOption shown, GateOption gate)
            throws IOException, InterruptedException {
        // A malformed file or option is refused here, without asking the server.
        gate.check(written.draft(command).get(Key.SPRT).isPresent());
        if (gate.isOn && detaches) {
            throw new BadInput("--gate waits for the verdict, so it can't be used with --detach");
        }
        if (token == null || token.isBlank()) {
            throw new BadInput("--server needs a token from 'agon bots add --admin', in AGON_TOKEN or --token");
        }
        ApiClient api = new ApiClient(server, certificates);
        String file = written.file == null ? "" : TextFiles.readAll(written.file, TournamentFile.MAX_LENGTH);
        long id = api.start(token, file, query(written, command));
        JsonNode begun = api.report(id);
        PrintWriter err = command.commandLine().getErr();
        if (begun.path("schedule").asText().equals("ladder")) {
            err.println("Ladder " + id + " is open on " + server + ".");
        } else {
            err.println("Tournament " + id + " has begun on " + server + ", with "
                    + begun.path("planned").asLong() + " matches. It goes on there even if this command is stopped.");
            if (!detaches) {
                follow(api, id, begun, err);
            }
        }
        command.commandLine().getOut().print(api.report(id, shown.query()));
        return gate.isOn ? GateOption.status(api.report(id).at("/sprt/verdict").asText()) : ExitCode.OK;
    }

    private static List<Map.Entry<String, String>> query(DraftOptions written, CommandSpec command) {
        List<Map.Entry<String, String>> query = new ArrayList<>();
        if (written.file != null) {
            query.add(Map.entry("file", String.valueOf(written.file.getFileName())));
        }
        for (Key key : Key.values()) {
            String text =
                    key.listsAgents() ? null : command.findOption("--" + key).getValue();
            if (text != null) {
                query.add(Map.entry(key.toString(), text));
            }
        }
        written.agents.forEach(agent -> query.add(Map.entry(Key.AGENTS.toString(), agent)));
        written.baselines.forEach(baseline -> query.add(Map.entry(Key.BASELINES.toString(), baseline)));
        return query;
    }

    private static void follow(ApiClient api, long id, JsonNode begun, PrintWriter err)
            throws IOException, InterruptedException {
        try (Progress progress =
                new Progress("Matches", 0, begun.path("planned").asLong())) {
            JsonNode report = begun;
            for (int silences = 0; report.path("status").asText().equals("running"); ) {
                Thread.sleep(POLL_MILLIS);
                try {
                    report = api.report(id);
                    progress.show(report.path("matches").asLong(), "");
                    silences = 0;
                } catch (IOException silence) {
                    if (++silences == MOST_SILENCES) {
                        throw silence;
                    } else if (silences == 1) {
                        err.println("The server doesn't answer. Trying again for a minute.");
                    }
                }
            }
            if (!report.path("status").asText().equals("finished")) {
                throw new IOException("tournament " + id + " was interrupted on the server, whose log says why");
            }
        }
    }
}
