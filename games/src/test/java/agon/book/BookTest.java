package agon.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Budget;
import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.game.State;
import agon.solve.Outcome;
import agon.solve.Solver;
import agon.spec.BadInput;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
    private static final Games GAMES = Games.bundled();
    private static final Game SMALL = GAMES.get("isolation:size=4x4");
    private static final long HANDOVER = 100;

    @TempDir
    Path folder;

    @Test
    void theKnightsBookAgreesWithOtherSolversOnEveryOpening() throws IOException {
        Game game = GAMES.get("isolation:piece=knight");
        Book book = BookFile.bundled(game);
        try (InputStream file = BookTest.class.getResourceAsStream("openings-7x7-knight.jsonl")) {
            for (String line : new String(file.readAllBytes(), UTF_8).lines().toList()) {
                JsonNode opening = new ObjectMapper().readTree(line);
                List<String> moves =
                        opening.get("moves").valueStream().map(JsonNode::asText).toList();

                Book.Advice advice =
                        book.find(game, Moves.reach(game, null, moves)).orElseThrow();

                assertThat(advice.outcome().word())
                        .as(line)
                        .isEqualTo(opening.get("value").asText());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"isolation", "isolation:size=5x5", "isolation:piece=knight"})
    void aBundledBookKnowsEveryOpeningInEveryOrientation(String spec) {
        Game game = GAMES.get(spec);
        Book book = BookFile.bundled(game);
        State state = game.start();
        for (int first : Moves.legal(game, state)) {
            state.play(first);
            assertThat(book.find(game, state)).isPresent();
            for (int second : Moves.legal(game, state)) {
                state.play(second);
                assertThat(book.find(game, state)).isPresent();
                state.undo();
            }
            state.undo();
        }
    }

    @Test
    void theBookOfQueens6x6HasAWinningReplyToEveryFirstMove() {
        Game game = GAMES.get("isolation:size=6x6");
        Book book = BookFile.bundled(game);

        assertThat(Moves.names(game, Moves.legal(game, game.start())))
                .hasSize(36)
                .allSatisfy(first -> assertThat(book.find(game, Moves.reach(game, null, List.of(first))))
                        .map(Book.Advice::outcome)
                        .contains(Outcome.WIN));
    }

    @Test
    void aSolvedBookLeadsTheWinnerToShortProofsAgainstEveryDefence() throws IOException {
        List<BookLine> lines = new BookBuilder(SMALL, 1).solve(new Solver(SMALL, 1 << 20, 1), HANDOVER, done -> {});
        Book book = read(BookFile.write(SMALL, "a test", lines));

        assertThat(lines.stream().filter(line -> line.moves().size() == 2)).hasSize(3);
        assertThat(lines.size()).isGreaterThan(4);
        State state = SMALL.start();
        if (book.find(SMALL, state).orElseThrow().outcome() == Outcome.WIN) {
            assertWins(book, state);
        } else {
            assertEveryMoveLoses(book, state);
        }
    }

    @Test
    void aBookEditedByHandMayHaveAnyCaseSpacingAndLineEnds() throws IOException {
        Book book = read("\uFEFF\r\n# mine\r\n" + SMALL.spec() + " \r\n\r\n A1\t B2 \r\n");

        assertThat(book.find(SMALL, Moves.reach(SMALL, null, List.of("d4"))))
                .contains(new Book.Advice(SMALL.move("c3"), null));
    }

    @Test
    void aMistakeIsShownWithItsLine() {
        assertThatThrownBy(() -> read(SMALL.spec() + "\nb2\na1 a1 win\n"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("line 3: move 2: 'a1' is not legal");
        assertThatThrownBy(() -> read("tictactoe:size=3x3,k=3\nb2\n"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("begins " + SMALL.spec());
        assertThatThrownBy(() -> read("")).isInstanceOf(BadInput.class).hasMessageContaining("is empty");
    }

    private static void assertWins(Book book, State state) {
        book.find(SMALL, state)
                .ifPresentOrElse(
                        advice -> {
                            state.play(advice.move());
                            assertEveryMoveLoses(book, state);
                            state.undo();
                        },
                        () -> {
                            // A mirror image of the position that was measured may take somewhat longer.
                            Solver quick = new Solver(SMALL, 0, 1);
                            quick.start(Budget.unlimited(), 10 * HANDOVER);
                            assertThat(quick.solve(state).orElseThrow().outcome())
                                    .isEqualTo(Outcome.WIN);
                        });
    }

    private static void assertEveryMoveLoses(Book book, State state) {
        for (int move : Moves.legal(SMALL, state)) {
            state.play(move);
            assertWins(book, state);
            state.undo();
        }
    }

    private Book read(String text) throws IOException {
        return BookFile.read(SMALL, Files.writeString(folder.resolve("book.txt"), text));
    }
}
