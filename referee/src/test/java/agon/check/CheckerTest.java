package agon.check;

import static agon.match.Setups.TIC_TAC_TOE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.clock.TimeControl;
import agon.match.Entrant;
import agon.match.Setups;
import agon.process.Rogue;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(ExecutionMode.CONCURRENT)
class CheckerTest {
    @Test
    void aBotCanBeCheckedOverTcp() throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket bot = new Socket(listener.getInetAddress(), listener.getLocalPort());
                Socket accepted = listener.accept()) {
            bot.getOutputStream().write("""
                    {"type":"hello","protocol":1}
                    {"type":"move","id":1,"move":"a0"}
                    """.getBytes(UTF_8));
            Entrant remote = Setups.entrant("remote:bot", TimeControl.perMove(Duration.ofMinutes(1)));
            assertThat(new Checker(TIC_TAC_TOE, remote).remote(accepted).all())
                    .extracting(Findings.Finding::kind)
                    .containsExactly("hello", "illegal_move");
        }
    }

    @Test
    void aMoveWithNoIdIsNotBlamedOnPrintsOrFlushing() throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket bot = new Socket(listener.getInetAddress(), listener.getLocalPort());
                Socket accepted = listener.accept()) {
            bot.getOutputStream().write("""
                    {"type":"hello","protocol":1}
                    {"type":"move","move":"a1"}
                    """.getBytes(UTF_8));
            Entrant remote = Setups.entrant("remote:bot", TimeControl.perMove(Duration.ofMillis(1)));
            assertThat(new Checker(TIC_TAC_TOE, remote).remote(accepted).all())
                    .extracting(Findings.Finding::detail)
                    .anyMatch(detail -> detail.contains("\"id\" is missing"))
                    .noneMatch(detail -> detail.contains("stderr") || detail.contains("flush"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2048", "sliding", "isolation:players=3,slip=0.1"})
    void aGoodBotPassesInEveryKindOfGameHoweverLongItsMatches(String spec, @TempDir Path folder) throws Exception {
        Entrant good = new Rogue(folder).entrant("good", TimeControl.perMove(Duration.ofMinutes(1)));
        assertThat(new Checker(Catalog.bundled().game(spec), good).program().all())
                .extracting(finding -> finding.level() + " " + finding.kind())
                .containsExactly("ok hello", "ok play", "ok unknown");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            good      | 60000 | true  | ok unknown                 | ignores fields
            once      | 60000 | true  | warning restart            | exits after a match
            stillborn | 60000 | false | error crash                | before hello, with status 1
            modern    | 60000 | false | error unsupported_protocol | "protocol":1
            crash     | 60000 | false | error crash                | before its move
            illegal   | 60000 | false | error illegal_move         | the turn offered a1 b1
            chatty    | 60000 | false | error bad_message          | thinking...
            chatty    | 60000 | false | error stale_turn           | with id 0 while the open turn had id 1
            huge      | 60000 | false | error too_large            | 65536
            strict    | 60000 | false | error crash                | should ignore
            slow      | 1     | false | error timeout              | answer within the turn
            resigning | 60000 | true  | warning resign             | it resigned
            unflushed | 1     | false | error unflushed            | flush stdout
            """)
    void eachMistakeIsNamed(String fault, long millis, boolean passes, String kind, String words, @TempDir Path folder)
            throws IOException, InterruptedException {
        Entrant rogue = new Rogue(folder).entrant(fault, TimeControl.perMove(Duration.ofMillis(millis)));
        Findings findings = new Checker(TIC_TAC_TOE, rogue).program();
        assertThat(findings.passed()).isEqualTo(passes);
        assertThat(findings.all()).anySatisfy(finding -> {
            assertThat(finding.level() + " " + finding.kind()).isEqualTo(kind);
            assertThat(finding.detail()).contains(words);
        });
    }
}
