package agon.definition;

import agon.definition.Draft.Value;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.puzzle.BoardNotation;
import agon.spec.BadInput;
import agon.spec.PastedText;
import agon.text.Pgn;
import agon.text.TextFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the files of {@code openings} and {@code positions}: one start a line, PGN, or a collection of puzzles. */
final class OpeningFile {
    private static final int MAX_LENGTH = 20_000_000;

    /** A position can start with # too, but no space or letter follows that, and it has a / between its rows. */
    private static final Pattern NO_POSITION =
            Pattern.compile("(?is)[\\s,;]*+|(?:#(?![^\\s\\p{L}][^/]*+/)|//).*|positions?");

    /** Other braces go round a comment, or round a board that was copied from a program. */
    private static final Pattern JSON = Pattern.compile("\\{\\s*+(?:[\"'}]|moves|position)");

    /** A whole file of JSON begins so, perhaps after comments. */
    private static final Pattern DOCUMENT = Pattern.compile("(?m)^\\h*+[\\[{]");

    private static final Pattern TRAILING_COMMENT = Pattern.compile("(?s)\\s(?:#\\s|//).*");

    /** An opening's name before a colon, and comments in braces or brackets. */
    private static final Pattern REMARK = Pattern.compile("^[^:#%/{]*+:\\s|\\{[^{}]*+\\}|\\s\\(\\p{L}[^()]*+\\)");

    private static final Pattern SEPARATOR = Pattern.compile("[\\s\\h,;\"]+");
    private static final Pattern COMMENT_START = Pattern.compile("#|//|%");

    /** A move's number, the marks with which a move is praised or blamed, and the brackets and quotes of a list. */
    private static final Pattern ANNOTATION = Pattern.compile("^\\d++[.)]++(?!\\d)|(?<![!?])[!?]++$|[\\[\\]']");

    /** Where squares that are run together, as in h8i9j10, part from each other and from a comment. */
    private static final Pattern JOINT = Pattern.compile("(?<=\\p{Alpha}\\d{1,2})-?(?=\\p{Alpha}\\d|#|//)");

    private static final Pattern NO_MOVE = Pattern.compile("(?i)\\.*|\\$\\d+|[-*]|1-0|0-1|1/2-1/2|moves?|openings?");

    private final Game game;
    private final Set<Opening> openings = new LinkedHashSet<>();

    private final boolean hasPositions;
    private final @Nullable PuzzleFile puzzles;

    private OpeningFile(Game game, boolean hasPositions, String text) {
        this.game = game;
        this.hasPositions = hasPositions;
        puzzles = hasPositions && game instanceof BoardNotation notation ? new PuzzleFile(game, notation, text) : null;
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

    static List<Opening> read(String written, String fileName, boolean hasPositions, Game game) {
        String text = PastedText.tidy(written);
        OpeningFile file = new OpeningFile(game, hasPositions, text);
        if (Pgn.isPgn(text) && !hasPositions) {
            BadInput.at(fileName, () -> file.readPgn(written));
        } else {
            file.readText(text, fileName);
        }
        if (file.openings.isEmpty()) {
            throw new BadInput(fileName
                    + (text.isBlank()
                            ? " is empty"
                            : " has nothing that a match of " + game.spec().withoutPaths() + " can start from"));
        }
        return List.copyOf(file.openings);
    }

    private void readText(String text, String fileName) {
        JsonStarts json = new JsonStarts(hasPositions, puzzles != null, this::add, this::readLine);
        Optional<JsonNode> document = DOCUMENT.matcher(text).find() ? JsonStarts.parse(text) : Optional.empty();
        List<String> lines = document.isPresent() ? List.of() : text.lines().toList();
        int number = 0;
        try {
            document.ifPresent(json::read);
            for (String line : lines) {
                number++;
                if (JSON.matcher(line.strip()).lookingAt()) {
                    json.readLine(line);
                } else {
                    readLine(line);
                }
            }
            if (puzzles != null) {
                puzzles.requireWholeBoard();
            }
        } catch (BadInput mistake) {
            throw new BadInput(
                    fileName + (number == 0 ? "" : ", line " + number) + ": " + mistake.getMessage(), mistake);
        }
    }

    private void readLine(String line) {
        if (puzzles != null) {
            // The reader of puzzles has checked its board, which may have taken a search.
            puzzles.read(line).ifPresent(board -> openings.add(new Opening(board, List.of())));
        } else {
            (hasPositions ? position(line.strip()) : moves(null, line.strip())).ifPresent(this::add);
        }
    }

    private Set<Opening> readPgn(String text) {
        try {
            Pgn.read(
                    new BufferedReader(new StringReader(text)),
                    entry -> moves(entry.tags().get("fen"), entry.moves()).ifPresent(this::add));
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
        Deque<String> words =
                new ArrayDeque<>(List.of(SEPARATOR.split(REMARK.matcher(line).replaceAll(" "), -1)));
        while (!words.isEmpty()) {
            String word = words.pop();
            int[] legal = Moves.legal(game, state);
            int wanted = game.move(word);
            boolean isLegal = Arrays.stream(legal).anyMatch(move -> move == wanted);
            String name = isLegal ? word : ANNOTATION.matcher(word).replaceAll("");
            String[] parts = JOINT.split(name, -1);
            if (!isLegal && COMMENT_START.matcher(word).lookingAt()) {
                break;
            } else if (!isLegal && parts.length > 1) {
                for (int i = parts.length - 1; i >= 0; i--) {
                    words.push(parts[i]);
                }
            } else if (isLegal || !NO_MOVE.matcher(name).matches()) {
                state.play(
                        isLegal
                                ? wanted
                                : BadInput.at("move " + (moves.size() + 1), () -> Moves.parseLegal(game, state, name)));
                moves.add(name);
            }
        }
        return moves.isEmpty() && position == null ? Optional.empty() : Optional.of(new Opening(position, moves));
    }

    /** Spells its moves as the game spells them, so that one opening written in two ways counts once. */
    private void add(Opening opening) {
        if (Moves.reach(game, opening.position(), opening.moves()).seat() == State.OVER) {
            throw new BadInput("the match would be over before it began");
        }
        List<String> moves = opening.moves().stream()
                .map(move -> game.name(game.move(move.strip())))
                .toList();
        openings.add(new Opening(opening.position(), moves));
    }
}
