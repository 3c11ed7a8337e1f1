package agon.schedule;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import agon.definition.Extent;
import agon.result.Effort;
import agon.result.Result;
import agon.sprt.Hypotheses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.util.Combinations;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static double lowerNumberWins(Fixture fixture) {
        return fixture.players().get(0) < fixture.players().get(1) ? 1 : 0;
    }

    private static Result result(Fixture fixture, double first) {
        List<Result.Seat> seats = fixture.players().stream()
                .map(player -> new Result.Seat(
                        player, player.equals(fixture.players().get(0)) ? first : 1 - first, null, Effort.NONE))
                .toList();
        return new Result(fixture.number(), fixture.round(), 0, fixture.number(), 0, 0, seats);
    }

    /** Plays up to 40 fixtures at a time, and reports their results in a random order. */
    private static List<Fixture> playOut(Schedule schedule, ToDoubleFunction<Fixture> firstScore, long seed) {
        List<Fixture> played = new ArrayList<>();
        while (true) {
            List<Fixture> wave = new ArrayList<>();
            while (wave.size() < 40 && wave.addAll(schedule.next())) {}
            if (!played.addAll(wave)) {
                return played;
            }
            Collections.shuffle(wave, new Random(seed));
            wave.forEach(fixture -> schedule.played(fixture, result(fixture, firstScore.applyAsDouble(fixture))));
        }
    }

    @Property(tries = 30, seed = "1")
    void aRoundRobinPlaysEverySeatingOnceARound(
            @ForAll @IntRange(min = 1, max = 4) int seats, @ForAll @IntRange(max = 3) int extra) {
        int entrants = seats + extra;
        Schedule schedule = new RoundRobin(entrants, seats, 2, false);
        List<Fixture> fixtures = playOut(schedule, fixture -> 1, 0);
        int seatings = IntStream.range(0, seats).map(seat -> entrants - seat).reduce(1, (a, b) -> a * b);
        assertThat(fixtures).hasSize(2 * seatings).hasSize((int) schedule.planned());
        assertThat(fixtures.stream()
                        .collect(groupingBy(Fixture::players, counting()))
                        .values())
                .containsOnly(2L);
    }

    @Test
    void aGauntletAlwaysHasTheFirstEntrant() {
        Schedule schedule = new RoundRobin(5, 3, 1, true);
        assertThat(playOut(schedule, fixture -> 1, 0))
                .hasSize(36)
                .hasSize((int) schedule.planned())
                .allMatch(fixture -> fixture.players().contains(0));
    }

    @Test
    void aHugeScheduleIsMadeLazily() {
        Schedule schedule = new RoundRobin(1000, 2, 1000, false);
        assertThat(schedule.planned()).isEqualTo(999_000_000);
        assertThat(schedule.next()).hasSize(2);
    }

    @Property(tries = 30, seed = "1")
    void swissAvoidsRematchesAndSharesOutByes(@ForAll @IntRange(min = 8, max = 41) int entrants) {
        Schedule schedule = new Swiss(entrants, 4);
        List<Fixture> fixtures = playOut(schedule, ScheduleTest::lowerNumberWins, 1);
        assertThat(fixtures)
                .hasSize((int) schedule.planned())
                .extracting(Fixture::players)
                .doesNotHaveDuplicates();
        assertThat(fixtures.stream()
                        .collect(groupingBy(fixture -> fixture.players().get(0), counting())))
                .hasSize(entrants)
                .allSatisfy((player, rounds) -> assertThat(rounds).isBetween(3L, 4L));
    }

    @Test
    void swissPairsWinnersWithWinnersAndOutlastsTheSupplyOfOpponents() {
        List<Fixture> fixtures = playOut(new Swiss(4, 9), ScheduleTest::lowerNumberWins, 1);
        assertThat(fixtures.get(4).players()).containsExactly(0, 2);
        assertThat(fixtures.stream()
                        .collect(groupingBy(Fixture::players, counting()))
                        .values())
                .containsOnly(3L);
    }

    @Property(tries = 30, seed = "1")
    void aKnockoutEndsWithTheBestTwoSeedsInTheFinal(@ForAll @IntRange(min = 2, max = 40) int entrants) {
        Schedule schedule = new Knockout(entrants, 2);
        List<Fixture> fixtures = playOut(schedule, ScheduleTest::lowerNumberWins, 2);
        assertThat(fixtures).hasSize(4 * (entrants - 1));
        assertThat(fixtures.get(fixtures.size() - 1).players()).containsExactlyInAnyOrder(0, 1);
        assertThat(schedule.stage(0)).isEqualTo(schedule.stage(1) + 1);
    }

    @Test
    void aTieThatStaysLevelGoesToTheBetterSeedAfterBoundedExtraRounds() {
        Schedule schedule = new Knockout(4, 1);
        assertThat(playOut(schedule, fixture -> 0.5, 0))
                .hasSize(66)
                .hasSize((int) schedule.most())
                .hasSize((int) schedule.planned());
        assertThat(IntStream.range(0, 4).map(schedule::stage)).containsExactly(2, 1, 0, 0);
    }

    @Test
    void whoeverLeavesAKnockoutLosesItsTie() {
        Schedule schedule = new Knockout(2, 3);
        ScheduleReplay replay = new ScheduleReplay(schedule, Set.of(0));
        replay.add(0, result(new Fixture(0, 1, List.of(0, 1)), 1));
        replay.finish();
        assertThat(schedule.stage(1)).isGreaterThan(schedule.stage(0));
    }

    @Property(tries = 20, seed = "1")
    void neitherTheOrderOfResultsNorAReplayChangesASchedule(@ForAll long seed) {
        ToDoubleFunction<Fixture> luck = fixture -> new Random(seed + 7919L * fixture.number()).nextInt(3) / 2.0;
        for (Supplier<Schedule> kind : List.<Supplier<Schedule>>of(
                () -> new AdaptiveSchedule(List.of(new Extent(5, 1, 101), new Extent(7, 1, 300)), 20),
                () -> new Swiss(7, 5),
                () -> new Knockout(6, 1),
                () -> new SprtSchedule(new Hypotheses(0, 100), 500))) {
            Schedule original = kind.get();
            List<Fixture> fixtures = playOut(original, luck, 1);
            assertThat(playOut(kind.get(), luck, 2)).isEqualTo(fixtures);

            Schedule rebuilt = kind.get();
            ScheduleReplay replay = new ScheduleReplay(rebuilt, Set.of());
            long counted = fixtures.stream()
                    .filter(fixture -> replay.add(fixture.number(), result(fixture, luck.applyAsDouble(fixture))))
                    .count();
            assertThat(counted).isEqualTo(Math.min(fixtures.size(), original.cutoff()));
            assertThat(replay.missing()).isEmpty();
            assertThat(rebuilt.next()).isEmpty();
            if (original instanceof SprtSchedule test) {
                assertThat(((SprtSchedule) rebuilt).summary()).isEqualTo(test.summary());
            }
        }
    }

    @Property(tries = 30, seed = "1")
    void pairingsComeInTheOrderThatStoredTournamentsDependOn(
            @ForAll @IntRange(min = 1, max = 4) int seats, @ForAll @IntRange(max = 4) int extra) {
        Schedule schedule = new RoundRobin(seats + extra, seats, 1, false);
        for (int[] expected : new Combinations(seats + extra, seats)) {
            assertThat(schedule.next().get(0).players())
                    .isEqualTo(IntStream.of(expected).boxed().toList());
        }
        assertThat(schedule.next()).isEmpty();
    }

    @Property(tries = 100, seed = "1")
    void extensionsAddExactlyWhatATournamentOfTheFinalSizeHas(
            @ForAll @IntRange(min = 1, max = 3) int seats,
            @ForAll @IntRange(min = 2, max = 7) int baselines,
            @ForAll boolean wantsGauntlet,
            @ForAll long seed) {
        Random random = new Random(seed);
        boolean isGauntlet = wantsGauntlet && seats > 1;
        List<Extent> sizes = new ArrayList<>(List.of(new Extent(3, 1, 0)));
        List<Fixture> fixtures = playOut(new RoundRobin(sizes, seats, isGauntlet, baselines), fixture -> 1, 0);
        for (int last = 0; last < 3; last++) {
            Extent size = new Extent(
                    sizes.get(last).entrants() + random.nextInt(3),
                    sizes.get(last).rounds() + random.nextInt(2),
                    0);
            sizes.add(size);
            Schedule extended = new RoundRobin(sizes, seats, isGauntlet, baselines);
            List<Fixture> more = playOut(extended, fixture -> 1, 0);
            List<Fixture> fresh = playOut(new RoundRobin(List.of(size), seats, isGauntlet, baselines), fixture -> 1, 0);
            assertThat(more)
                    .hasSize((int) extended.planned())
                    .startsWith(fixtures.toArray(Fixture[]::new))
                    .allMatch(fixture -> fixture.players().stream()
                                    .filter(player -> player >= baselines)
                                    .count()
                            <= 1);
            assertThat(meetings(more)).containsExactlyInAnyOrderElementsOf(meetings(fresh));
            fixtures = more;
        }
    }

    private static List<String> meetings(List<Fixture> fixtures) {
        return fixtures.stream()
                .map(fixture -> fixture.round() + " " + fixture.players())
                .toList();
    }

    @Test
    void anAdaptiveScheduleEndsOnceNeighboursAreSettledOrWithinTheMargin() {
        // Entrants 2 and 3 are equal, and otherwise the lower number always wins.
        Random coin = new Random(1);
        ToDoubleFunction<Fixture> score =
                fixture -> fixture.players().containsAll(List.of(2, 3)) ? coin.nextInt(2) : lowerNumberWins(fixture);
        List<Fixture> fixtures = playOut(new AdaptiveSchedule(List.of(new Extent(6, 1, 100_000)), 100), score, 0);
        assertThat(fixtures).hasSizeBetween(100, 2000);
        assertThat(fixtures.stream()
                        .map(fixture ->
                                List.of(fixture.round(), fixture.players().get(0))))
                .doesNotHaveDuplicates();
        assertThat(playOut(new AdaptiveSchedule(List.of(new Extent(6, 1, 3001)), 0), score, 0))
                .hasSize(3000);
    }

    @Test
    void anAdaptiveScheduleStopsPairingWhoeverHasLeft() {
        Schedule schedule = new AdaptiveSchedule(List.of(new Extent(6, 1, 400)), 20);
        int walkovers = 0;
        for (List<Fixture> next = schedule.next(); !next.isEmpty(); next = schedule.next()) {
            for (Fixture fixture : next) {
                if (fixture.hasAny(Set.of(1))) {
                    walkovers++;
                    schedule.walkover(fixture, Set.of(1));
                } else {
                    schedule.played(fixture, result(fixture, 0.5));
                }
            }
        }
        assertThat(walkovers).isBetween(2, 8);
    }
}
