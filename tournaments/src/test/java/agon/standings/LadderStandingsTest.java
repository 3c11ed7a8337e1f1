package agon.standings;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Key;
import agon.json.Json;
import agon.match.Reason;
import agon.result.Effort;
import agon.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LadderStandingsTest {
    private static final int AGENTS = 3;
    private static final int PLAYERS = 7;
    private static final List<Reason> FORFEITS = List.of(Reason.TIMEOUT, Reason.RESIGN);

    private final Random random = new Random(3);

    @ParameterizedTest
    @CsvSource({
        "tictactoe, 0",
        "isolation, 2",
        "isolation:players=3, 0",
        "2048, 0",
        "2048:spawn=adversary, 0",
        "sliding, 0"
    })
    void standingsThatWereSavedAndLoadedGoOnExactlyAsIfTheyNeverWere(String game, int openingPlies) {
        Draft draft =
                new Draft().set(Key.GAME, game).set(Key.SCHEDULE, "ladder").set(Key.OPENING_PLIES, "" + openingPlies);
        Definition ladder = new Definer(Catalog.bundled())
                .define(draft.add("random").add("random").add("random"));
        Standings unbroken = new LadderStandings(ladder).standings();
        LadderStandings restarted = new LadderStandings(ladder);
        for (int stretch : new int[] {0, 1, 70, 500, 3 * Window.SIZE, 5 * Window.SIZE, 40}) {
            for (int i = 0; i < stretch; i++) {
                Result result = result(unbroken.matches() + 1, ladder.seats());
                unbroken.add(result);
                restarted.standings().add(result);
            }
            restarted = savedAndLoaded(restarted, ladder);
            assertThat(shown(restarted.standings())).isEqualTo(shown(unbroken));
        }
    }

    private static LadderStandings savedAndLoaded(LadderStandings standings, Definition ladder) {
        LongStream.Builder saved = LongStream.builder();
        standings.transfer(present -> {
            saved.add(present);
            return present;
        });
        PrimitiveIterator.OfLong stored = saved.build().iterator();
        LadderStandings loaded = new LadderStandings(ladder).transfer(present -> stored.nextLong());
        assertThat(stored.hasNext()).isFalse();
        return loaded;
    }

    /** A third of the matches are among the agents alone. */
    private Result result(long match, int seats) {
        List<Result.Seat> played = random.ints(0, random.nextInt(3) == 0 ? AGENTS : PLAYERS)
                .distinct()
                .limit(seats)
                .mapToObj(player -> new Result.Seat(
                        player,
                        random.nextInt(player + 3) / 3.0,
                        random.nextInt(9) == 0 ? FORFEITS.get(random.nextInt(2)) : null,
                        new Effort(random.nextInt(30), random.nextInt(99), 2, random.nextInt(9), random.nextInt(999)),
                        random.nextDouble()))
                .toList();
        return new Result(
                match,
                (int) match,
                random.nextInt(99),
                random.nextInt(3),
                1 << random.nextInt(12),
                random.nextInt(99),
                played);
    }

    /** All that a report takes from standings, with every digit. */
    private static List<Object> shown(Standings standings) {
        List<Object> shown =
                new ArrayList<>(List.of(standings.matches(), standings.rounds(), standings.longestPauseNanos()));
        for (Standings.Board board : standings.boards()) {
            Ranked ranked = board.rank(PLAYERS, player -> 0);
            shown.add(
                    ranked.places() + " " + ranked.firstSeatElo() + " " + Json.MAPPER.valueToTree(ranked.crosstable()));
            IntStream.range(0, PLAYERS)
                    .mapToObj(board::totals)
                    .forEach(own -> shown.add(
                            List.of(own.played(), own.meanScore(), own.effort(), Map.copyOf(own.forfeits()))));
        }
        return shown;
    }
}
