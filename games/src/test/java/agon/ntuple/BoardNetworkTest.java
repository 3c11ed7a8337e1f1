package agon.ntuple;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.agent.Catalog;
import agon.game.Game;
import agon.game.RulesOnly;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.train.Learner;
import agon.train.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardNetworkTest {
    private static final Catalog CATALOG = Catalog.bundled();

    /** With no search to help it, the network has to have learned the game. */
    @ParameterizedTest
    @CsvSource({
        "connect4, 1500, greedy:, 100, 0.95",
        "'isolation:size=4x4,slip=0.1', 1500, 'expectiminimax:depth=1,', 200, 0.7",
        "'isolation:size=4x4,players=3', 1500, greedy:, 600, 0.37",
        "2048, 200, greedy:, 20, 3500"
    })
    void selfPlayLearnsEveryKindOfGameFromItsRulesAndBoard(
            String spec, int games, String agent, int matches, double leastMean, @TempDir Path folder)
            throws IOException {
        RulesOnly game = new RulesOnly(CATALOG.game(spec));
        Path file = train(game, games, folder);
        double mean = game.meanAgainstRandom(agent + "eval=ntuple,weights=" + file, matches);
        assertThat(mean).isGreaterThan(leastMean);
    }

    @Test
    void aNetworkServesOnlyTheGameThatItLearned(@TempDir Path folder) throws IOException {
        String agent = "greedy:eval=ntuple,weights=" + train(CATALOG.game("tictactoe"), 1, folder);
        CATALOG.agent(agent, CATALOG.game("tictactoe:k=3"));
        assertThatThrownBy(() -> CATALOG.agent(agent, CATALOG.game("tictactoe:size=4x4")))
                .hasMessageContaining("trained for 'tictactoe:size=3x3,k=3', not for tictactoe:size=4x4,k=3");
        assertThatThrownBy(() -> CATALOG.agent(agent, CATALOG.game("2048"))).hasMessageContaining("not a 2048 network");
        assertThatThrownBy(() -> CATALOG.agent("greedy:eval=ntuple", CATALOG.game("tictactoe")))
                .hasMessageContainingAll("agon train", "weights=FILE");
    }

    @Property(tries = 100, seed = "1")
    void keysDependOnEveryCellOfTheBoardAndNotOnEarlierBoards(
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BoardTuples used = new BoardTuples(width, height);
        used.keys(board(width, height, random));
        List<List<Integer>> board = board(width, height, random);
        int[] keys = used.keys(board).clone();
        assertThat(keys).isEqualTo(new BoardTuples(width, height).keys(board));

        List<Integer> row = board.get(random.nextInt(height));
        row.set(random.nextInt(row.size()), 99);
        assertThat(used.keys(board)).isNotEqualTo(keys);
    }

    /** Its rows differ in length. */
    private static List<List<Integer>> board(int width, int height, SplittableRandom random) {
        return Stream.<List<Integer>>generate(() -> new ArrayList<>(
                        random.ints(1 + random.nextInt(width), 0, 3).boxed().toList()))
                .limit(height)
                .toList();
    }

    private static Path train(Game game, int games, Path folder) throws IOException {
        Trainer trainer = new NetworkTrainer();
        Learner learner =
                trainer.start(game, Settings.read(Spec.parse("ntuple"), trainer.options(), Origin.HERE), CATALOG);
        assertThat(LongStream.range(0, games).map(learner.newPlayer())).allMatch(figure -> figure >= 0);
        Path file = folder.resolve("net");
        learner.write(file);
        return file;
    }
}
