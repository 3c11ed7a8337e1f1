package agon.competition;

import agon.game.Game;
import agon.match.Entrant;
import agon.match.Setup;
import agon.schedule.Fixture;
import agon.schedule.PreparedFixture;
import agon.store.Matches;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/** A server's matches against chosen opponents. They belong to no tournament, so they are stored but not rated. */
public final class FriendlyFixtures extends RequestedFixtures {
    public FriendlyFixtures(Matches matches) {
        super(matches);
    }

    /** Queues a match, and returns its ID. */
    public long add(Game game, List<Entrant> seats) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        String position = game.drawPosition(random).orElse(null);
        Fixture fixture = new Fixture(0, 0, Collections.nCopies(seats.size(), 0));
        return queue(id -> new PreparedFixture(
                fixture, new Setup(id, game, position, List.of(), random.nextLong(), OptionalLong.empty(), seats), 0));
    }

    @Override
    public boolean expectsMore() {
        return true;
    }
}
