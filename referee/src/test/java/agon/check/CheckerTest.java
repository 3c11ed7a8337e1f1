package agon.check;

import static agon.match.Setups.TIC_TAC_TOE;
import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.match.Entrant;
import agon.process.Rogue;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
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
