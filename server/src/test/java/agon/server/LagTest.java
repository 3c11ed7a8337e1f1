package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** By default a remote bot gets the lag that its connection needs, and no more. */
class LagTest extends Stage {
    @ParameterizedTest
    @ValueSource(strings = {"schedule: round-robin", "schedule: swiss", "schedule: ladder"})
    void aNearbyBotGetsNoLagToThinkIn(String schedule) throws Exception {
        serve("{game: 'isolation:size=11x11', seed: 1, move-time: 20ms, agents: [random, 'remote:eve'], " + schedule
                + "}");

        long began = System.nanoTime();
        Wire eve = guest("eve");
        // On a busy machine the greeting is slow, which rightly earns up to three times as much lag.
        long earned = 3 * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
        assertThat(playSlowly(eve, Math.max(210, earned + 80), 12)).isEqualTo("timeout");
    }

    @Test
    void aLagThatTheOrganiserGivesStays() throws Exception {
        serve("{game: 2048, move-time: 20ms, lag: 5s, agents: [random, 'remote:eve']}");

        assertThat(playSlowly(guest("eve"), 300, 3)).isEqualTo("resign");
    }

    @Test
    void aDistantBotGetsTheLagThatItNeeds() throws Exception {
        // With no lag, the round trips would use up this grace by the seventh move.
        serve("{game: 2048, move-time: 20ms, grace: 1s, agents: [random, 'remote:ada']}");
        try (DistantLink link = new DistantLink(server.services().botPort(), Duration.ofMillis(90))) {
            assertThat(playSlowly(keep(new Wire(link.connect())).hello("'name':'ada'"), 0, 8))
                    .isEqualTo("resign");
        }
    }

    /** Thinks so long for so many moves and then resigns. Returns the reason why its first match ended. */
    private static String playSlowly(Wire bot, long millis, int moves) throws Exception {
        for (int left = moves; ; ) {
            JsonNode message = bot.next();
            if (message.path("type").asText().equals("end")) {
                return message.get("reason").asText();
            } else if (message.path("type").asText().equals("turn") && left-- == 0) {
                bot.send("{'type':'resign','id':" + message.get("id") + "}");
            } else if (message.path("type").asText().equals("turn")) {
                TimeUnit.MILLISECONDS.sleep(millis);
                bot.answer(message);
            }
        }
    }
}
