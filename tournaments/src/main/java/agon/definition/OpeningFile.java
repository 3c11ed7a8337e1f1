package agon.definition;

import agon.definition.Draft.Value;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.json.Json;
import agon.spec.BadInput;
import agon.text.TextFiles;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the files of {@code openings} and {@code positions}: one start a line, in plain text or as JSON. */
final class OpeningFile {
    private static final int MAX_LENGTH = 20_000_000;

    /** A line as {@code --batch} also takes it. */
    record JsonLine(@Nullable String position, @Nullable List<String> moves) {}

    private OpeningFile() {}

    /** Returns the openings of the file that the draft names, or none if it names no file. */
    static List<Opening> of(Draft draft, Game game) {
        return draft.get(Key.OPENINGS)
                .map(file -> read(file, game, OpeningFile::moves))
                .or(() -> draft.get(Key.POSITIONS).map(file -> read(file, game, line -> new Opening(line, List.of()))))
                .orElse(List.of());
    }

    private static List<Opening> read(Value name, Game game, Function<String, Opening> plain) {
        Path file = name.read(name.origin()::resolve);
        List<String> lines = TextFiles.readAll(file, MAX_LENGTH).lines().toList();
        Set<Opening> openings = new LinkedHashSet<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            // A position can start with # too, but never with a space after it.
            if (!line.matches("[\\s,;]*|#( .*)?")) {
                Function<String, Opening> reader = line.startsWith("{") ? OpeningFile::json : plain;
                openings.add(BadInput.at(file + ", line " + (i + 1), () -> checked(reader.apply(line), game)));
            }
        }
        if (openings.isEmpty()) {
            throw new BadInput(file + " is empty");
        }
        return List.copyOf(openings);
    }

    private static Opening moves(String line) {
        return new Opening(
                null,
                Arrays.stream(line.split("[\\s,;\"]+"))
                        .filter(move -> !move.isEmpty())
                        .toList());
    }

    private static Opening json(String line) {
        try {
            JsonLine fields = Json.MAPPER.readValue(line, JsonLine.class);
            List<String> moves = Objects.requireNonNullElse(fields.moves(), List.<String>of());
            return new Opening(
                    fields.position(), moves.stream().map(String::valueOf).toList());
        } catch (JsonProcessingException broken) {
            throw new BadInput("should be JSON with a list of \"moves\", a \"position\", or both", broken);
        }
    }

    /** With its moves spelt as the game spells them, so that one opening written in two ways counts once. */
    private static Opening checked(Opening opening, Game game) {
        if (Moves.reach(game, opening.position(), opening.moves()).seat() == State.OVER) {
            throw new BadInput("the match would be over before it began");
        }
        List<String> moves = opening.moves().stream()
                .map(move -> game.name(game.move(move.strip())))
                .toList();
        return new Opening(opening.position(), moves);
    }
}
