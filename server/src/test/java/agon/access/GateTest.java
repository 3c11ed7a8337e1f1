package agon.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.http.Caller;
import agon.http.Refusal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Of a server that is bound to something other than loopback, which no test should really be. */
class GateTest {
    @Test
    void itAdmitsTokensOnlyEvenFromItsOwnMachine() {
        Gate gate = new Gate(false, false, List.of(), null);
        Caller caller = gate.check(Map.of("Host", "localhost:8080"));
        assertThat(List.of(gate.admitsGuests(), caller.admitsGuests(), caller.isLocal()))
                .containsOnly(false);
    }

    @Test
    void guestsThatAreAskedForAreStillNotLocal() {
        Gate gate = new Gate(false, true, List.of(), null);
        Caller caller = gate.check(Map.of("Host", "lab.example:8080", "Origin", "http://lab.example:8080"));
        assertThat(gate.admitsGuests() && caller.admitsGuests()).isTrue();
        assertThat(caller.isLocal()).isFalse();
    }

    @Test
    void itRefusesOtherSitesPagesAndOnceItKnowsItsNameOtherNames() {
        assertThatThrownBy(() -> new Gate(false, true, List.of(), null)
                        .check(Map.of("Host", "lab.example", "Origin", "http://other.example")))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() ->
                        new Gate(false, true, List.of("lab.example"), null).check(Map.of("Host", "other.example")))
                .isInstanceOf(Refusal.class);
    }
}
