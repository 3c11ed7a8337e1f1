package agon.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import agon.http.Caller;
import agon.http.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Of a server that is bound to something other than loopback, which no test should really be. */
class GateTest {
    private static final Gate.Listener PLAIN = new Gate.Listener(false, 8080);

    @Test
    void itAdmitsTokensOnlyEvenFromItsOwnMachine() {
        Gate gate = new Gate(false, false, List.of(), null);
        Caller caller = gate.check(Map.of("Host", "localhost:8080"), PLAIN);
        assertThat(List.of(gate.admitsGuests(), caller.admitsGuests(), caller.isLocal()))
                .containsOnly(false);
    }

    @Test
    void guestsThatAreAskedForAreStillNotLocal() {
        Gate gate = new Gate(false, true, List.of(), null);
        Caller caller = gate.check(Map.of("Host", "lab.example:8080", "Origin", "http://lab.example:8080"), PLAIN);
        assertThat(gate.admitsGuests() && caller.admitsGuests()).isTrue();
        assertThat(caller.isLocal()).isFalse();
    }

    @Test
    void itRefusesOtherSitesPagesAndOnceItKnowsItsNameOtherNames() {
        assertThatThrownBy(() -> new Gate(false, true, List.of(), null)
                        .check(Map.of("Host", "lab.example", "Origin", "http://other.example"), PLAIN))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> new Gate(false, true, List.of("lab.example"), null)
                        .check(Map.of("Host", "other.example"), PLAIN))
                .isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # --public-host           | TLS   | Host               | Proxy's scheme | Origin                     | Admitted
            agon.example              | false | agon.example:8080  |       | http://agon.example:8080   | true
            agon.example              | false | agon.example:8080  |       | https://agon.example:8080  | false
            agon.example              | false | agon.example:8080  |       | http://agon.example:9999   | false
            agon.example              | false | agon.example:8080  |       | http://agon.example        | false
            agon.example              | true  | agon.example:8080  |       | https://agon.example:8080  | true
            agon.example              | true  | agon.example:8080  |       | http://agon.example:8080   | false
            agon.example              | false | agon.example       | https | https://agon.example       | true
            agon.example              | false | agon.example       | https | http://agon.example        | false
            agon.example              | false | agon.example       | https | https://agon.example:8443  | false
            agon.example              | false | agon.example:8443  |       | https://agon.example:8443  | true
            agon.example              | false | 127.0.0.1:8080     |       | https://agon.example       | true
            agon.example              | false | 127.0.0.1:8080     |       | https://agon.example:8443  | false
            agon.example              | false | localhost:9000     |       | http://localhost:9000      | true
            agon.example              | false | agon.example       |       | agon.example               | false
            agon.example:8443         | false | agon.example       | https | https://agon.example:8443  | true
            https://agon.example/     | false | 127.0.0.1:8080     | http  | https://agon.example       | true
            https://agon.example      | false | agon.example       |       | http://agon.example        | false
            https://agon.example:8443 | false | agon.example       |       | https://agon.example       | false
            """)
    void aPageMustHaveTheServersSchemeAndPortAsWellAsItsName(
            String publicHost, boolean tls, String host, String proxied, String origin, boolean isAdmitted) {
        Map<String, String> headers = new HashMap<>(Map.of("Host", host, "Origin", origin));
        if (proxied != null) {
            headers.put("X-Forwarded-Proto", proxied);
        }
        Gate gate = new Gate(true, false, List.of(publicHost), null);
        Throwable refusal =
                catchThrowableOfType(Refusal.class, () -> gate.check(headers, new Gate.Listener(tls, 8080)));
        assertThat(refusal == null).isEqualTo(isAdmitted);
    }
}
