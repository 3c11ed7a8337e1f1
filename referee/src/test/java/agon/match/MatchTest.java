package agon.match;

import static agon.match.Setups.CATALOG;
import static agon.match.Setups.TIC_TAC_TOE;
import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static final Entrant PLAYER = Setups.entrant("random", TimeControl.perMove(Duration.ofMillis(50)));

    private Game game;
    private Match match;
    private Step step;

    @Test
    void aMatchPlayedOutIsScoredByTheRules() {
        begin(TIC_TAC_TOE);
        List.of("a1", "a2", "b1", "b2", "c1").forEach(name -> move(game.move(name), 0));
        assertThat(record().scores()).containsExactly(1.0, 0.0);
        assertThat(record().reason()).isEqualTo(Reason.RULES);
        assertThat(record().plies()).extracting(Ply::seat).containsExactly(0, 1, 0, 1, 0);
    }

    @Test
    void anIllegalMoveLosesAndIsNotRecorded() {
        begin(TIC_TAC_TOE);
        move(game.move("a1"), 0);
        move(game.move("a1"), 0);
        assertThat(record().reason()).isEqualTo(Reason.ILLEGAL);
        assertThat(record().scores()).containsExactly(1.0, 0.0);
        assertThat(record().plies()).hasSize(1);
    }

    @Test
    void aLateMoveIsATimeoutOfItsOwnSeatEvenIfItIsAlsoIllegal() {
        begin(TIC_TAC_TOE);
        move(game.move("a1"), 150);
        move(game.move("a1"), 151);
        assertThat(record().faults())
                .containsExactly(new Fault(1, Reason.TIMEOUT, 1, "took 151 ms, with 50 ms and 100 ms of grace", ""));
    }

    @Test
    void aCrashOutOfTurnEndsAMatchOfTwoAtOnceAndNothingLaterChangesIt() {
        begin(TIC_TAC_TOE);
        crash(1);
        assertThat(match.on(new Event.Failed(0, Reason.RESIGN, "", ""))).isInstanceOf(Step.Wait.class);
        assertThat(record().scores()).containsExactly(1.0, 0.0);
        assertThat(record().faults()).hasSize(1);
    }

    @Property(tries = 40, seed = "1")
    void ofThreeSeatsAForfeitIsAnEliminationThatAReplayFollows(
            @ForAll @IntRange(max = 2) int seat, @ForAll @IntRange(max = 5) int plies) {
        begin(CATALOG.game("isolation:players=3"));
        playFirstMoves(plies, true);
        crash(seat);
        playFirstMoves(Integer.MAX_VALUE, false);
        MatchRecord record = record();
        assertThat(record.scores().get(seat)).isZero();
        assertThat(record.scores()).containsExactlyInAnyOrder(0.0, 1.0 / 3, 2.0 / 3);

        Replay replay = new Replay(game, null);
        Replay.tell(record.plies(), record.faults(), replay);
        assertThat(replay.state().seat()).isEqualTo(State.OVER);
        assertThat(List.of(0, 1, 2).stream().map(replay.state()::score)).isEqualTo(record.scores());
    }

    @Test
    void aSliderThatForfeitsKeepsItsPoints() {
        begin(CATALOG.game("2048"));
        playFirstMoves(30, false);
        double points = ((Step.Turn) step).state().score(0);
        crash(0);
        assertThat(points).isPositive();
        assertThat(record().scores()).containsExactly(points);
    }

    @Test
    void randomMovesFinishForAnAdversaryThatForfeits() {
        begin(CATALOG.game("2048:spawn=adversary"));
        crash(1);
        playFirstMoves(Integer.MAX_VALUE, false);
        assertThat(record().plies()).extracting(Ply::seat).containsOnly(0, Ply.NOBODY);
        assertThat(record().scores().get(0))
                .isPositive()
                .isEqualTo(-record().scores().get(1));
        assertThat(record().reason()).isEqualTo(Reason.CRASH);
    }

    private void begin(Game played) {
        game = played;
        Setup setup =
                Setups.setup(1, game, Collections.nCopies(game.seats(), PLAYER).toArray(Entrant[]::new));
        match = new Match(setup, setup.chance(), new Transcript());
        step = match.on(new Event.Began());
    }

    private void playFirstMoves(int most, boolean fromTheMiddle) {
        for (int i = 0; i < most && step instanceof Step.Turn turn; i++) {
            int[] legal = Moves.legal(game, turn.state());
            move(legal[fromTheMiddle ? legal.length / 2 : 0], 0);
        }
    }

    private void move(int move, long millis) {
        step = match.on(new Event.Moved(new Ply(move, ((Step.Turn) step).seat(), millis * 1_000_000, 0, 0, 0)));
    }

    private void crash(int seat) {
        Step next = match.on(new Event.Failed(seat, Reason.CRASH, "exited", ""));
        step = next instanceof Step.Wait ? step : next;
    }

    private MatchRecord record() {
        assertThat(step).isInstanceOf(Step.Over.class);
        return match.record(0);
    }
}
