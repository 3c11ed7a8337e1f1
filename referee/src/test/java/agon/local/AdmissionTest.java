package agon.local;

import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.clock.Timekeeper;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Referee;
import agon.match.Seat;
import agon.match.Setups;
import agon.match.Step;
import agon.match.Transcript;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;

class AdmissionTest {
    private final Admission admission = new Admission(1);
    private final List<String> admitted = new ArrayList<>();
    private final Queue<Runnable> starts = new ArrayDeque<>();

    @Test
    void aShareWithOneMatchDoesNotWaitBehindAllOfAnothers() {
        enter("big", 5);
        enter("small", 1);

        startAll();

        assertThat(admitted).containsExactly("big", "big", "small", "big", "big", "big");
    }

    @Test
    void aMatchThatNeedsASecondProcessOfABusyProgramGoesOnlyIfNoOtherCan() {
        Admission twoCores = new Admission(2);
        Executor share = starts::add;
        Map<String, Referee> matches = new HashMap<>();
        for (String pair : List.of("ab", "cd", "ae", "cf", "ag")) {
            Referee referee = newReferee(() -> admitted.add(pair));
            matches.put(pair, referee);
            twoCores.enter(new Admission.Entry(referee, 1, List.of(pair.split("")), List.of(), share, false));
        }

        for (String ending : List.of("cd", "cf")) {
            startAll();
            matches.get(ending).result().cancel(false);
        }
        startAll();

        assertThat(admitted).containsExactly("ab", "cd", "cf", "ae");
    }

    private void startAll() {
        while (!starts.isEmpty()) {
            starts.remove().run();
        }
    }

    /** Its match never ends by itself. */
    private static Referee newReferee(Runnable onFirstTurn) {
        Entrant anyone = Setups.entrant("random", TimeControl.NONE);
        Player silent = new Player() {
            @Override
            public void start(Seat seat) {}

            @Override
            public void ask(Step.Turn turn) {
                onFirstTurn.run();
            }

            @Override
            public void end(MatchRecord record) {}

            @Override
            public void abandon() {}
        };
        return new Referee(
                Setups.setup(1, Setups.TIC_TAC_TOE, anyone, anyone),
                List.of(silent, silent),
                new Transcript(),
                Timekeeper.system());
    }

    /** Matches that are over as soon as they start. */
    private void enter(String name, int matches) {
        Executor share = start -> {
            admitted.add(name);
            starts.add(start);
        };
        for (int id = 0; id < matches; id++) {
            Referee referee = newReferee(() -> {});
            referee.result().cancel(false);
            admission.enter(new Admission.Entry(referee, 1, List.of(), List.of(), share, false));
        }
    }
}
