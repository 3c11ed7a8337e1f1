package agon.server;

import static org.assertj.core.api.Assertions.assertThat;

import agon.message.Message;
import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest extends Stage {
    private static final String PING = "{'type':'ping'}";

    @BeforeEach
    void start() {
        serve();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "ws"})
    void aLineMayHave64KibAndNotAByteMore(String link) throws Exception {
        for (int excess : new int[] {1, 1_000_000}) {
            Wire bot = (link.equals("tcp") ? tcp() : webSocket("")).hello("'parallel':1");
            bot.send(PING + " ".repeat(Message.LONGEST_LINE - PING.length())).next("pong");
            try {
                bot.send(PING + " ".repeat(Message.LONGEST_LINE - PING.length() + excess));
            } catch (RuntimeException closedInMidFrame) {
                assertThat(link).isEqualTo("ws");
            }
            bot.refusal("too_large");
        }
    }

    @Test
    void deepNestingIsOnlyABadLine() throws Exception {
        Wire bot = guest("alice").send("{'type':'ping','x':" + "[".repeat(20_000) + "]".repeat(20_000) + "}");
        assertThat(bot.error("bad_message")).contains("nested deeper");
        bot.sync();
    }

    @Test
    void aFloodIsToldSoAndDroppedWhileOthersPlayOn() throws Exception {
        Wire polite = guest("polite").seek("'game':'isolation','opponent':'random','matches':3");
        Wire rude = guest("rude").send((PING + "\n").repeat(50_000) + PING);
        assertThat(polite.play(3)).extracting(end -> end.get("reason").asText()).containsOnly("rules");
        // A flood that arrives while its hello is still being settled gets no pong at all.
        JsonNode answer = rude.next();
        while (!answer.has("code")) {
            answer = rude.next();
        }
        assertThat(answer.get("code").asText()).isEqualTo("rate_limited");
        rude.expectClosed();
    }

    @Test
    void seeksAreBounded() throws Exception {
        register("away");
        Wire bot = guest("alice");
        for (int width = 3; width < 3 + 8; width++) {
            for (int height = 3; height < 3 + 4; height++) {
                bot.seek("'game':'isolation:size=" + width + "x" + height + "','opponent':'away'");
            }
        }
        bot.sync().seek("'game':'tictactoe','opponent':'away'").error("rate_limited");
    }
}
