package agon.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.agent.Values;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.game.Tactics;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.train.Learner;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GomokuTest {
    private static final Catalog CATALOG = Catalog.bundled();
    private static final Game GOMOKU = CATALOG.game("tictactoe:size=15x15,k=5");

    @ParameterizedTest
    @CsvSource({
        "XXXX?...., FIVE", "XX?XXX..., FIVE", ".XXX?...., OPEN_FOUR", ".X.X?X..., FOUR", "X.X?X.X.., OPEN_FOUR",
        "XXX?....., FOUR", "..XX?...., OPEN_THREE", ".X.X?...., BROKEN_THREE", "O.XX?.O.., THREE",
                "...X?...., OPEN_TWO",
        ".X..?...., LOOSE_TWO", "..OX?...., TWO", "....?...., ONE", ".OXX?XO.., DEAD"
    })
    void aShapeIsWhatAMarkWouldMake(String row, String shape) throws ReflectiveOperationException {
        State state = CATALOG.game("tictactoe:size=9x1,k=5").parse(row.replace('?', '.') + ":0");
        ShapeBoard board = ((TicTacToeState) state).shapes();

        assertThat(board.star(0, board.cell(row.indexOf('?'))))
                .isEqualTo(Shape.class.getDeclaredField(shape).getInt(null));
    }

    /** The checks use only the rules. Crowded random positions are full of threats, and have them at every edge. */
    @ParameterizedTest
    @ValueSource(strings = {"7x7", "26x5", "5x28"})
    void claimedWinsCanBeForcedAndMovesThatAreLeftOutLose(String size) {
        Game game = CATALOG.game("tictactoe:k=5,size=" + size);
        Tactics tactics = game.tactics();
        SplittableRandom random = new SplittableRandom(2);
        int[] moves = new int[game.traits().moveCodes()];
        int sequences = 0;
        int defences = 0;
        while (sequences < 10 || defences < 10) {
            State state = game.start();
            while (state.seat() != State.OVER) {
                int plies = tactics.exactResult(state);
                int[] kept = Arrays.copyOf(moves, tactics.candidates(state, moves, 0));
                int[] legal = Moves.legal(game, state);
                if (plies != Tactics.UNKNOWN) {
                    assertThat(plies > 7 || winsByFours(game, state, plies)).isTrue();
                    sequences += plies > 3 ? 1 : 0;
                } else if (kept.length < legal.length && defences++ < 10) {
                    for (int move : legal) {
                        state.play(move);
                        assertThat(IntStream.of(kept).anyMatch(each -> each == move) || winsByFours(game, state, 3))
                                .isTrue();
                        state.undo();
                    }
                }
                state.play(kept[random.nextInt(kept.length)]);
            }
        }
    }

    /** The board keeps its lists of cells up to date by shortcuts, and tells the rules when a mark makes five. */
    @ParameterizedTest
    @ValueSource(strings = {"8x8", "15x15", "26x5", "5x28"})
    void theShapesStayRightAsMovesArePlayedAndUndone(String size) {
        Game game = CATALOG.game("tictactoe:k=5,size=" + size);
        SplittableRandom random = new SplittableRandom(3);
        int[] cells = new int[game.traits().moveCodes()];
        for (int match = 0; match < 10; match++) {
            TicTacToeState state = (TicTacToeState) game.start();
            while (state.seat() != State.OVER) {
                ShapeBoard board = state.shapes();
                ShapeBoard fresh = ((TicTacToeState) state.copy()).shapes();
                assertThat(sorted(board.active())).isEqualTo(cellsWith(ShapeBoard.OPEN_TWOS, fresh, cells.length));
                assertThat(sorted(board.fours())).isEqualTo(cellsWith(ShapeBoard.FOURS, fresh, cells.length));
                state.play(Moves.random(state, cells, random));
                state.shapes();
                state.undo();
                state.play(Moves.random(state, cells, random));
                assertThat(state.seat()).isEqualTo(state.copy().seat());
            }
        }
    }

    @Test
    void aWinByThreesIsFoundWithFewNodes() {
        State state = Moves.reach(GOMOKU, null, List.of("h8", "a1", "i8", "a15", "j9", "o1", "j10", "o15"));

        assertThat(agent(GOMOKU, "id:eval=shapes,nodes=20000")
                        .decide(state, Budget.unlimited())
                        .value())
                .isGreaterThan(500);
    }

    @Test
    void aLossIsClaimedOnlyIfNoMoveWasSkipped() {
        Agent agent = agent(GOMOKU, "id:eval=shapes,nodes=5000");
        List<String> twoDoubleThrees = List.of(
                "c3", "a15", "d3", "e15", "e4", "o1", "e5", "o15", "j10", "o8", "k10", "a8", "l11", "h1", "l12");
        Decision hopeless = agent.decide(Moves.reach(GOMOKU, null, twoDoubleThrees), Budget.unlimited());
        List<String> openFour = List.of("e8", "a1", "f8", "a15", "g8", "o1", "h8");
        Decision lost = agent.decide(Moves.reach(GOMOKU, null, openFour), Budget.unlimited());

        assertThat(hopeless.value()).isBetween(-1000.0, -3.0);
        assertThat(Values.describe(lost.value())).isEqualTo("loss in 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"11x11", "20x20"})
    void theChampionBeatsAPlainSearchWithTenTimesItsNodesFromBothSeats(String size) {
        Game game = CATALOG.game("tictactoe:k=5,size=" + size);
        List<Agent> agents = List.of(agent(game, "champion:nodes=3000"), agent(game, "id:eval=potential,nodes=30000"));
        for (int seat = 0; seat < 2; seat++) {
            State state = Moves.reach(game, null, List.of("b2", "f6"));
            while (state.seat() != State.OVER) {
                state.play(agents.get(state.seat() ^ seat)
                        .decide(state, Budget.unlimited())
                        .move());
            }
            assertThat(state.score(seat)).isEqualTo(1);
        }
    }

    @Test
    void trainingSurvivesACheckpointAndGivesWeightsThatPlay(@TempDir Path folder) throws IOException {
        ShapeTrainer trainer = new ShapeTrainer();
        Settings settings = Settings.read(Spec.parse("shapes"), trainer.options(), Origin.HERE);
        Learner first = trainer.start(GOMOKU, settings, CATALOG);
        LongStream.range(0, 6)
                .map(first.newPlayer())
                .forEach(plies -> assertThat(plies).isGreaterThan(8));
        Learner resumed = trainer.start(GOMOKU, settings, CATALOG);
        resumed.restore(ByteBuffer.wrap(first.save(0)));
        Path file = folder.resolve("first");
        first.write(file);
        resumed.write(folder.resolve("resumed"));

        assertThat(folder.resolve("resumed")).hasSameTextualContentAs(file);
        State attacking = Moves.reach(GOMOKU, null, List.of("h8", "a1", "i8", "a15", "j9", "o1"));
        assertThat(agent(GOMOKU, "id:eval=shapes,nodes=3000,weights=" + file)
                        .decide(attacking, Budget.unlimited())
                        .value())
                .isPositive();
        Files.write(file, Files.readAllLines(file).subList(0, 10));
        assertThatThrownBy(() -> agent(GOMOKU, "id:eval=shapes,weights=" + file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("has 54 weights");
    }

    private static int[] sorted(CellList list) {
        return IntStream.range(0, list.size()).map(list::get).sorted().toArray();
    }

    private static int[] cellsWith(int bits, ShapeBoard board, int squares) {
        return IntStream.range(0, squares)
                .map(board::cell)
                .filter(cell -> ((board.star(0, cell) | board.star(1, cell)) & bits) != 0)
                .toArray();
    }

    /** Whether the seat to move wins within so many plies, by moves that each threaten five. */
    private static boolean winsByFours(Game game, State state, int plies) {
        int seat = state.seat();
        if (seat == State.OVER || plies < 1) {
            return false;
        }
        boolean wins = fives(game, state, seat).length > 0;
        for (int move : plies > 1 ? Moves.legal(game, state) : new int[0]) {
            if (wins) {
                break;
            }
            state.play(move);
            boolean isFour = game.features().get("own_threats").get().value(state, seat) > 0;
            if (isFour && fives(game, state, 1 - seat).length == 0) {
                state.play(fives(game, state, seat)[0]);
                wins = winsByFours(game, state, plies - 2);
                state.undo();
            }
            state.undo();
        }
        return wins;
    }

    /** The squares on which a seat would complete a line. */
    private static int[] fives(Game game, State state, int seat) {
        LineCounts counts = ((TicTacToeState) state).lineCounts();
        return IntStream.of(Moves.legal(game, state))
                .filter(square -> IntStream.of(((TicTacToe) game).lines().through(square))
                        .anyMatch(line -> counts.marks(seat, line) == 4))
                .toArray();
    }

    private static Agent agent(Game game, String spec) {
        return CATALOG.agent(Spec.parse(spec), game, Origin.HERE).create();
    }
}
