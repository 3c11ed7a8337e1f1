package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.game.Game;
import agon.json.Json;
import agon.spec.BadInput;
import agon.spec.PastedText;
import agon.text.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The positions that a command is asked about: the one that its options name, or each line of {@code --batch}. */
final class Queries {
    @Mixin
    PositionOptions options = new PositionOptions();

    @Option(
            names = "--batch",
            paramLabel = "FILE",
            description = "Answers each line of this file, or of stdin for '-'. A line is JSON, and may set game,"
                    + " position, moves, depth and seed.")
    @Nullable
    Path batch;

    /** Prints every answer, and returns the exit status. Lines with the same game spec get the same {@link Game}. */
    int answer(Subcommand command, boolean json, Function<Query, Query.Answer> answerer) throws IOException {
        if (batch != null) {
            History stored = options.match == null && options.ply == null ? null : options.base(command.catalog());
            if (isStdin()) {
                // Looking for a byte-order mark would wait for more than a short first line has.
                return answerEach(TextFiles.lines(new InputStreamReader(System.in, UTF_8)), stored, command, answerer);
            }
            return TextFiles.read(batch, lines -> answerEach(lines, stored, command, answerer));
        }
        Query.Answer answer = answerer.apply(new Query(options.history(command.catalog()), null, null));
        command.out()
                .println(json ? Json.write(answer.json()) : answer.text().get().stripTrailing());
        return ExitCode.OK;
    }

    private boolean isStdin() {
        return String.valueOf(batch).equals("-");
    }

    private int answerEach(
            BufferedReader lines, @Nullable History stored, Subcommand command, Function<Query, Query.Answer> answerer)
            throws IOException {
        Map<String, Game> games = new HashMap<>();
        Function<String, Game> loader = spec -> games.computeIfAbsent(spec, command.catalog()::game);
        PrintWriter out = command.out();
        int status = ExitCode.OK;
        int number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
            String query = PastedText.tidy(line);
            if (!PastedText.isData(query) || query.startsWith("//")) {
                continue;
            }
            try {
                out.println(Json.write(answerer.apply(BatchLine.read(query, options, stored, loader))
                        .json()));
            } catch (BadInput mistake) {
                String message = "line " + number + ": " + mistake.getMessage();
                out.println(Json.write(Map.of("error", message)));
                if (status == ExitCode.OK) {
                    command.err().println("agon: " + (isStdin() ? "stdin" : batch) + ": " + message);
                }
                status = ExitCode.USAGE;
            }
            // This flushes too. Whoever sent the line may wait for its answer before sending the next.
            if (out.checkError()) {
                break;
            }
        }
        return status;
    }
}
