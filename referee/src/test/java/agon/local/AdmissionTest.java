package agon.local;

import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.clock.Timekeeper;
import agon.match.Entrant;
import agon.match.Referee;
import agon.match.Setups;
import agon.match.Transcript;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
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

        while (!starts.isEmpty()) {
            starts.remove().run();
        }

        assertThat(admitted).containsExactly("big", "big", "small", "big", "big", "big");
    }

    /** Matches that are over as soon as they start. */
    private void enter(String name, int matches) {
        Executor share = start -> {
            admitted.add(name);
            starts.add(start);
        };
        Entrant anyone = Setups.entrant("random", TimeControl.NONE);
        for (int id = 0; id < matches; id++) {
            Referee referee = new Referee(
                    Setups.setup(id, Setups.TIC_TAC_TOE, anyone, anyone),
                    List.of(),
                    new Transcript(),
                    Timekeeper.system());
            referee.result().cancel(false);
            admission.enter(new Admission.Entry(referee, 1, 0, List.of(), share, false));
        }
    }
}
