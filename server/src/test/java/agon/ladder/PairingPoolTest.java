package agon.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.TimeControl;
import agon.match.Entrant;
import agon.rating.Estimate;
import agon.spec.Origin;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairingPoolTest {
    private final List<List<Contender>> matches = new ArrayList<>();
    private final List<Contender> agents = new ArrayList<>();
    private final Map<String, Estimate> ratings = new HashMap<>();
    private final PairingPool pool = new PairingPool(2, agents, new Random(1), () -> ratings, matches::add);

    @Test
    void theBotInMostDoubtMostlyMeetsItsNearestAndAThirdOfTheTimeAnyone() {
        List<Contender> bots =
                IntStream.range(0, 10).mapToObj(PairingPoolTest::bot).toList();
        bots.forEach(bot -> ratings.put(bot.entrant.name(), new Estimate(100 * bot.number, bot.number == 0 ? 90 : 30)));
        for (int round = 0; round < 1000; round++) {
            bots.forEach(bot -> pool.add(bot, bots.size(), 0));
            pool.pair(bots.size(), 0);
        }
        List<Integer> opponents = matches.stream()
                .filter(match -> match.get(0).number == 0)
                .map(match -> match.get(1).number)
                .toList();
        assertThat(opponents).hasSize(1000).contains(1, 2, 3, 4, 5, 6, 7, 8, 9);
        // Two thirds by choice and a ninth of the rest by lot make 704.
        assertThat(opponents.stream().filter(number -> number == 1).count()).isBetween(650L, 750L);
    }

    @Test
    void twoBotsThatHaveJustMetWaitForOthersAndInTheEndGetAgents() {
        Contender one = bot(0);
        Contender other = bot(1);
        pool.add(one, 3, 0);
        pool.add(other, 3, 0);
        one.lastOpponent = 1;
        other.lastOpponent = 0;
        agents.add(new Contender(2, entrant(2)));
        pool.pair(3, 0);
        assertThat(matches).isEmpty();
        pool.pair(3, TimeUnit.MINUTES.toNanos(1));
        assertThat(matches).extracting(match -> match.get(1).number).containsExactly(2, 2);
    }

    private static Contender bot(int number) {
        return new Contender(number, entrant(number)) {
            @Override
            protected boolean isOpen() {
                return true;
            }
        };
    }

    private static Entrant entrant(int number) {
        return new Entrant("player " + number, new Spec("random", ""), Origin.NETWORK, TimeControl.NONE);
    }
}
