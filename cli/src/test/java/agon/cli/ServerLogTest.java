package agon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.agent.Catalog;
import agon.clock.TimeControl;
import agon.competition.FriendlyFixtures;
import agon.game.RulesFailure;
import agon.match.Entrant;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Store;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** It lies in this module because no other has a logger that writes anywhere. */
class ServerLogTest {
    @Test
    void aGameThatFailsAgainAndAgainIsLoggedOnce(@TempDir Path folder) {
        Entrant random = new Entrant("random", Spec.parse("random"), Origin.HERE, TimeControl.NONE);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream stderr = System.err;
        System.setErr(new PrintStream(log, true, UTF_8));
        try (Store store = Store.open(folder.resolve("a.db"))) {
            FriendlyFixtures fixtures = new FriendlyFixtures(store.matches());
            for (String game : List.of("tictactoe", "isolation", "tictactoe", "tictactoe")) {
                fixtures.add(Catalog.bundled().game(game), List.of(random, random));
                assertThat(fixtures.unplayed(fixtures.next().get(0), new RulesFailure(game, "oops", List.of())))
                        .isTrue();
            }
        } finally {
            System.setErr(stderr);
        }
        assertThat(log.toString(UTF_8))
                .containsOnlyOnce("the rules of tictactoe failed")
                .containsOnlyOnce("the rules of isolation failed");
    }
}
