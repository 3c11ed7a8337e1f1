package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Follows the cost of a solution from the rules into everything that is shown of it. */
class PuzzleCostsTest extends Workbench {
    private static final String STAIRS = """
            import sys, typing, agon

            class Stairs(typing.NamedTuple):
                left: int
                seat = property(lambda self: 0 if self.left else agon.OVER)
                def legal(self): return ["step", "leap"] if self.left > 2 else ["step"]
                def cost(self, move): return 0.1 if move == "step" else 2.5
                def play(self, move): return Stairs(self.left - (1 if move == "step" else 2))
                def scores(self): return [0 if self.left else 1]
                def view(self): return {"board": ["=" * self.left]}

            agon.host(Stairs(3), name="stairs", seats=1, scoring="puzzle", most_moves=int(sys.argv[1]))
            """;

    private String rules;

    @BeforeEach
    void writeTheRules() throws IOException, InterruptedException {
        Tools.require("python3");
        rules = "exec:python3 '" + write("stairs.py", STAIRS) + "' ";
    }

    @Test
    void theCheaperSolutionRanksFirstThoughItIsLonger() throws IOException {
        String table = agon("run", "--game", rules + 9, "-a", "bfs", "-a", "ucs", "--rounds", 1)
                .ok();
        JsonNode standings = agon("report", "--format", "json").json().get("standings");
        JsonNode rated = Agon.run("rate", write("export.jsonl", agon("export").ok()), "--format", "json")
                .json();

        assertThat(table).containsPattern("Cost +Moves").containsPattern("ucs +1 +1 +0.3 +3.0");
        assertThat(standings.findValuesAsText("name")).containsExactly("ucs", "bfs");
        assertThat(standings.findValuesAsText("meanCost")).containsExactly("0.3", "2.6");
        assertThat(rated.findValuesAsText("meanCost")).containsExactly("0.3", "2.6");
        assertThat(agon("replay", 1).ok()).contains("at a cost of 2.6");
        assertThat(agon("review", 1, "--time", "10m").ok()).contains("leap costs 2.3 more to solve than step");
    }

    @Test
    void aPlanIsTheCheapestThatFitsThePuzzlesLimitOnMoves() {
        JsonNode answer = Agon.run("analyze", "--game", rules + 2, "--agent", "ucs", "--format", "json")
                .json();

        assertThat(answer.get("cost").asDouble()).isEqualTo(2.6);
    }
}
