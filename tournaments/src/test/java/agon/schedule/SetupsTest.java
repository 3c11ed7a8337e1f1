package agon.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SetupsTest {
    private static final Catalog CATALOG = Catalog.bundled();

    private static Definition define(String game, String plies, String second) {
        return new Definer(CATALOG)
                .define(new Draft()
                        .set(Key.GAME, game)
                        .set(Key.OPENING_PLIES, plies)
                        .set(Key.SEED, "5")
                        .add("random")
                        .add(second));
    }

    private static Openings openings(String game, String plies) {
        return new Openings(define(game, plies, "random"), CATALOG.game(game));
    }

    @Test
    void openingsDifferUpToSymmetryAndLengthenWhenTheyRunOut() {
        Game game = CATALOG.game("tictactoe");
        Openings dealt = openings("tictactoe", "1");
        List<List<String>> openings = IntStream.rangeClosed(1, 53)
                .mapToObj(round -> dealt.get(round).moves())
                .toList();
        assertThat(openings)
                .extracting(moves -> game.canonicalKey(Moves.reach(game, null, moves)))
                .doesNotHaveDuplicates();
        // Tic-tac-toe has 3, 12 and 38 distinct positions after one, two and three plies.
        assertThat(IntStream.of(2, 3, 14, 15, 52).map(i -> openings.get(i).size()))
                .containsExactly(1, 2, 2, 3, 3);
    }

    @Test
    void whenAGameHasNoMoreOpeningsTheyComeRoundAgainUnderTheSameNumbers() {
        Game game = CATALOG.game("tictactoe");
        Openings openings = openings("tictactoe", "2");
        assertThat(IntStream.rangeClosed(1, 2000)
                        .map(openings::number)
                        .distinct()
                        .count())
                .isBetween(600L, 623L);
        assertThat(IntStream.rangeClosed(1, 2000).mapToObj(openings::get))
                .noneMatch(opening -> Moves.reach(game, null, opening.moves()).seat() == State.OVER);
    }

    @Test
    void aRoundsOpeningDoesNotDependOnWhichWereAskedForBefore() {
        Openings stepwise = openings("isolation", "2");
        IntStream.range(1, 400).forEach(stepwise::get);
        assertThat(openings("isolation", "2").get(400)).isEqualTo(stepwise.get(400));
    }

    @Test
    void everyLocalAgentGetsTheSameLuckButARemoteBotGetsFresh() {
        Definition definition = define("2048", "0", "remote:ann");
        Setups setups = new Setups(definition, CATALOG.game("2048"));
        var local = definition.entrants().subList(0, 1);
        assertThat(setups.prepare(1, new Fixture(0, 1, List.of(0)), local)
                        .setup()
                        .chanceSeed())
                .isPresent()
                .isEqualTo(setups.prepare(2, new Fixture(1, 1, List.of(0)), local)
                        .setup()
                        .chanceSeed())
                .isNotEqualTo(setups.prepare(3, new Fixture(2, 2, List.of(0)), local)
                        .setup()
                        .chanceSeed());
        assertThat(setups.prepare(
                                2,
                                new Fixture(1, 1, List.of(1)),
                                definition.entrants().subList(1, 2))
                        .setup()
                        .chanceSeed())
                .isEmpty();
    }
}
