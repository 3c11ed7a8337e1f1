package agon.definition;

import agon.definition.Draft.Value;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.json.Json;
import agon.puzzle.BoardNotation;
import agon.spec.BadInput;
import agon.text.Pgn;
import agon.text.TextFiles;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the files of {@code openings} and {@code positions}: one start a line, PGN, or a collection of puzzles. */
final class OpeningFile {
    private static final int MAX_LENGTH = 20_000_000;

    /** A position can start with # too, but no space or letter follows that, and it has a / between its rows. */
    private static final Pattern NO_POSITION =
            Pattern.compile("(?is)[\\s,;]*+|(?:#(?![^\\s\\p{L}][^/]*+/)|//|```).*|positions?");

    /** Other braces go round a comment, or round a board that was copied from a program. */
    private static final Pattern JSON = Pattern.compile("\\{\\s*+(?:[\"'}]|moves|position)");

    private static final Pattern TRAILING_COMMENT = Pattern.compile("(?s)\\s(?:#\\s|//).*");

    /** An opening's name before a colon, and comments in braces. */
    private static final Pattern REMARK = Pattern.compile("^[^:#%/{]*+:\\s|\\{[^{}]*+\\}");

    private static final Pattern SEPARATOR = Pattern.compile("[\\s\\h,;\"]+");
    private static final Pattern COMMENT_START = Pattern.compile("#|//|%|```");

    /** A move's number, and the marks with which a move is praised or blamed. */
    private static final Pattern ANNOTATION = Pattern.compile("^\\d++[.)]++(?!\\d)|(?<![!?])[!?]++$");

    private static final Pattern NO_MOVE = Pattern.compile("(?i)\\.*|\\$\\d+|\\*|1-0|0-1|1/2-1/2|moves?|openings?");

    /** A line as {@code --batch} also takes it. */
    record JsonLine(@Nullable String position, @Nullable List<String> moves) {}

    private final Game game;
    private final Set<Opening> openings = new LinkedHashSet<>();

    private OpeningFile(Game game) {
        this.game = game;
    }

    /** Returns the openings of the file that the draft names, or none if it names no file. */
    static List<Opening> of(Draft draft, Game game) {
        Optional<Value> name = draft.get(Key.OPENINGS).or(() -> draft.get(Key.POSITIONS));
        if (name.isEmpty()) {
            return List.of();
        }
        Path file = name.get().read(name.get().origin()::resolve);
        return read(TextFiles.readAll(file, MAX_LENGTH), file.toString(), draft.has(Key.POSITIONS), game);
    }

    static List<Opening> read(String text, String fileName, boolean hasPositions, Game game) {
        OpeningFile file = new OpeningFile(game);
        List<String> lines = text.lines().map(String::strip).toList();
        if (Pgn.isPgn(text) && !hasPositions) {
            BadInput.at(fileName, () -> file.readPgn(text));
        } else if (!hasPositions) {
            file.readLines(fileName, lines, line -> file.moves(null, line));
        } else if (game instanceof BoardNotation notation) {
            PuzzleFile puzzles = new PuzzleFile(game, notation, lines);
            // The title that is added at the end refuses a last board that has too few rows.
            List<String> ended = Stream.concat(lines.stream(), Stream.of("end")).toList();
            file.readLines(fileName, ended, line -> puzzles.read(line).map(board -> new Opening(board, List.of())));
        } else {
            file.readLines(fileName, lines, OpeningFile::position);
        }
        if (file.openings.isEmpty()) {
            throw new BadInput(fileName
                    + (text.isBlank()
                            ? " is empty"
                            : " has nothing that a match of " + game.spec().withoutPaths() + " can start from"));
        }
        return List.copyOf(file.openings);
    }

    private void readLines(String fileName, List<String> lines, Function<String, Optional<Opening>> plain) {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            BadInput.at(
                            fileName + ", line " + (i + 1),
                            () -> (JSON.matcher(line).lookingAt() ? Optional.of(json(line)) : plain.apply(line))
                                    .map(this::checked))
                    .ifPresent(openings::add);
        }
    }

    private Set<Opening> readPgn(String text) {
        try {
            Pgn.read(
                    new BufferedReader(new StringReader(text)),
                    entry -> moves(entry.tags().get("fen"), entry.moves())
                            .map(this::checked)
                            .ifPresent(openings::add));
            return openings;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Optional<Opening> position(String line) {
        return NO_POSITION.matcher(line).matches()
                ? Optional.empty()
                : Optional.of(new Opening(
                        TRAILING_COMMENT.matcher(line).replaceFirst("").strip(), List.of()));
    }

    /** A word is taken for a move wherever it is a legal one, since a game may call its moves anything. */
    private Optional<Opening> moves(@Nullable String position, String line) {
        State state = Moves.reach(game, position, List.of());
        List<String> moves = new ArrayList<>();
        for (String word : SEPARATOR.split(REMARK.matcher(line).replaceAll(" "), -1)) {
            boolean isLegal = Arrays.stream(Moves.legal(game, state)).anyMatch(move -> move == game.move(word));
            String name = isLegal ? word : ANNOTATION.matcher(word).replaceAll("");
            if (!isLegal && COMMENT_START.matcher(word).lookingAt()) {
                break;
            } else if (isLegal || !NO_MOVE.matcher(name).matches()) {
                state.play(BadInput.at("move " + (moves.size() + 1), () -> Moves.parseLegal(game, state, name)));
                moves.add(name);
            }
        }
        return moves.isEmpty() && position == null ? Optional.empty() : Optional.of(new Opening(position, moves));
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
    private Opening checked(Opening opening) {
        if (Moves.reach(game, opening.position(), opening.moves()).seat() == State.OVER) {
            throw new BadInput("the match would be over before it began");
        }
        List<String> moves = opening.moves().stream()
                .map(move -> game.name(game.move(move.strip())))
                .toList();
        return new Opening(opening.position(), moves);
    }
}
