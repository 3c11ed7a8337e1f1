package agon.job;

import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.game.Game;
import agon.game.Games;
import agon.game.Moves;
import agon.match.Entrant;
import agon.match.Event;
import agon.match.LogEntry;
import agon.match.Match;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Setup;
import agon.match.Step;
import agon.match.Transcript;
import agon.spec.Origin;
import agon.spec.Spec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PlayedMatchTest {
    private static final List<Game> GAMES =
            List.of("tictactoe", "isolation:size=5x5,players=4,slip=0.2", "2048", "2048:spawn=adversary").stream()
                    .map(Games.bundled()::get)
                    .toList();
    private static final Entrant PLAYER =
            new Entrant("a", Spec.parse("random"), Origin.HERE, TimeControl.perMove(Duration.ofMillis(1)));

    @Property(tries = 300, seed = "1")
    void aMatchWithAnyForfeitsReplaysExactlyAndNotWithAMoveMoreOrLess(@ForAll long seed) {
        Game game = GAMES.get(Math.floorMod(seed, GAMES.size()));
        Setup setup = new Setup(
                1, game, null, List.of(), seed, OptionalLong.of(seed), Collections.nCopies(game.seats(), PLAYER));
        MatchRecord record = playBadly(setup);
        PlayedMatch played = PlayedMatch.of(game, record);
        assertThat(played.replay(setup)).contains(record);

        List<PlayedMatch.Choice> longer = new ArrayList<>(played.choices());
        longer.add(new PlayedMatch.Choice(game.name(0), 0, 0, 0, 0));
        LogEntry own = new LogEntry(0, 0, "kept");
        List<LogEntry> log = List.of(own, new LogEntry(0, 99, "no such seat"), new LogEntry(-1, 0, "no such move"));
        assertThat(new PlayedMatch(played.choices(), played.faults(), 0, log, List.of())
                        .replay(setup)
                        .orElseThrow()
                        .log())
                .containsExactly(own);
        assertThat(new PlayedMatch(longer, played.faults(), 0, List.of(), List.of()).replay(setup))
                .isEmpty();
        if (!played.choices().isEmpty()) {
            assertThat(new PlayedMatch(longer.subList(0, longer.size() - 2), played.faults(), 0, List.of(), List.of())
                            .replay(setup))
                    .isEmpty();
        }
    }

    /** Now and then a seat is late, or any seat crashes, on its turn or not. */
    private static MatchRecord playBadly(Setup setup) {
        SplittableRandom random = new SplittableRandom(setup.seed());
        int[] scratch = new int[setup.game().traits().moveCodes()];
        Match match = new Match(setup, setup.chance(), new Transcript());
        Step step = match.on(new Event.Began());
        while (step instanceof Step.Turn turn) {
            long nanos = random.nextInt(30) == 0 ? 1_000_000_000 : 5;
            Step next = match.on(
                    random.nextInt(20) == 0
                            ? new Event.Failed(random.nextInt(setup.seats().size()), Reason.CRASH, "exited", "oops")
                            : new Event.Moved(new Ply(
                                    Moves.random(turn.state(), scratch, random), turn.seat(), nanos, 1, 0.5, 9)));
            step = next instanceof Step.Wait ? step : next;
        }
        return match.record(7);
    }
}
