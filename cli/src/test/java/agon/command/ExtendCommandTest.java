package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.cli.Agon;
import agon.cli.Tools;
import agon.definition.Definer;
import agon.definition.Draft;
import agon.definition.Key;
import agon.run.Run;
import agon.store.Owner;
import agon.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtendCommandTest extends Workbench {
    /** What doesn't depend on the machine's speed. */
    private static JsonNode leaderboard(Agon.Result result) {
        JsonNode report = result.json();
        assertThat(report.get("status").asText()).isEqualTo("finished");
        report.get("standings").forEach(line -> {
            ((ObjectNode) line).remove(List.of("msPerMove", "meanMs"));
            line.properties().stream()
                    .filter(field -> field.getValue().isDouble())
                    .forEach(field -> field.setValue(TextNode.valueOf(
                            String.valueOf(Math.round(1000 * field.getValue().asDouble())))));
        });
        return report.get("standings");
    }

    private Agon.Result command(String line) {
        return agon((Object[]) (line + " --format json").split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--game isolation",
                "--game isolation:slip=0.2",
                "--schedule gauntlet",
                "-b Base=random",
                "--game 2048"
            })
    void twoAgentsExtendedByAThirdGiveTheLeaderboardOfAllThree(String terms) {
        String two = "run --seed 5 --nodes 60 -a A=mcts -a B=random " + terms;
        JsonNode whole = leaderboard(command(two + " -a C=mcts --rounds 4"));
        command(two + " --rounds 3").ok();
        List<String> before = agon("export").ok().lines().toList();
        // Another tournament takes the match IDs that follow.
        command("run -a random -a random --rounds 1").ok();
        command("extend 2 -a C=mcts").ok();
        assertThat(leaderboard(command("extend 2 --rounds 4"))).isEqualTo(whole);
        assertThat(agon("export", 2).ok().lines())
                .startsWith(before.toArray(String[]::new))
                .hasSize((int) agon("export", 1).ok().lines().count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"--schedule swiss -a random -a random -a random", "--sprt 0,5"})
    void moreRoundsContinueAScheduleThatFollowsTheResults(String terms) {
        String run = "run --seed 5 -a random -a random " + terms;
        JsonNode whole = leaderboard(command(run + " --rounds 6"));
        command(run + " --rounds 2").ok();
        assertThat(leaderboard(command("extend --rounds 6"))).isEqualTo(whole);
        assertThat(command("extend -a greedy").refusal()).contains("no more entrants");
    }

    @Test
    void anAdaptiveScheduleTakesEntrantsAndMatchesAndPlaysAlikeAtAnyConcurrency() {
        List<JsonNode> leaderboards = new ArrayList<>();
        for (int cores : List.of(1, 5)) {
            command("run --seed 2 --schedule adaptive --matches 60 -a random -a random -a greedy --concurrency "
                            + cores)
                    .ok();
            JsonNode report =
                    command("extend -a Late=alphabeta:depth=2 --matches 200").json();
            assertThat(report.get("matches").asInt()).isEqualTo(200);
            assertThat(report.get("standings").findValuesAsText("played"))
                    .hasSize(4)
                    .doesNotContain("0");
            leaderboards.add(leaderboard(command("report")));
        }
        assertThat(leaderboards.get(0)).isEqualTo(leaderboards.get(1));
    }

    @Test
    void anInterruptedTournamentIsFinishedAlongWithItsExtension() {
        Draft draft = new Draft()
                .set(Key.ROUNDS, "2")
                .set(Key.SEED, "1")
                .add("A=random")
                .add("B=random");
        try (Store store = Store.open(db())) {
            Run.create(store, new Definer(Catalog.bundled()).define(draft), Owner.RUN)
                    .close();
        }
        assertThat(leaderboard(command("extend -a C=random")))
                .isEqualTo(leaderboard(command("run --seed 1 --rounds 2 -a A=random -a B=random -a C=random")));
    }

    @Test
    void whatCannotBeAddedIsRefusedAndChangesNothing() throws Exception {
        Path bot = Files.copy(Agon.ROOT.resolve("examples/bots/bot.py"), folder.resolve("bot.py"));
        Tools.require("python3");
        agon("run", "-a", "A=random", "-a", "v1=exec:python3 " + bot, "--move-time", "10s", "--rounds", 2)
                .ok();
        assertThat(command("extend -a A=greedy").refusal()).contains("two agents are called 'A'");
        assertThat(command("extend --rounds 1").refusal()).contains("2 already");
        assertThat(command("extend --matches 100").refusal()).contains("adaptive");
        assertThat(command("extend -a remote:eve").refusal()).contains("remote bots");
        assertThat(command("extend -a Broken=exec:false").refusal()).contains("Broken");
        Files.writeString(bot, Files.readString(bot) + "# Version 2\n");
        assertThat(command("extend -a greedy").refusal()).contains("two versions of v1");
        assertThat(leaderboard(command("report"))).hasSize(2);
        assertThat(leaderboard(command("extend -a greedy --accept-changes")).findValuesAsText("budget"))
                .containsExactly("10s", "10s", "10s");
        command("run --schedule knockout -a random -a random --rounds 1").ok();
        assertThat(command("extend --rounds 2").refusal()).contains("a knockout can't be extended");
    }

    @Test
    void aRunningServerShowsTheExtension() throws Exception {
        command("run -a random -a random --rounds 1").ok();
        JsonNode server = serve();
        assertThat(Agon.parse(get(server, "/api/tournaments/1").body())
                        .get("planned")
                        .asInt())
                .isEqualTo(2);
        command("extend -a greedy").ok();
        assertThat(Agon.parse(get(server, "/api/tournaments/1").body())
                        .get("matches")
                        .asInt())
                .isEqualTo(6);
    }
}
