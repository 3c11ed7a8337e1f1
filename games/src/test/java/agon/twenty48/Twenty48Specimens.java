package agon.twenty48;

import agon.game.Game;
import agon.game.SlowRules;
import agon.game.Specimens;
import agon.game.State;
import com.google.auto.service.AutoService;
import java.util.List;
import org.jspecify.annotations.Nullable;

@AutoService(Specimens.class)
public final class Twenty48Specimens implements Specimens {
    @Override
    public List<String> variants() {
        return List.of("2048", "2048:spawn=adversary");
    }

    @Override
    public SlowRules start(Game game, @Nullable String position) {
        return new Seated(new Slow2048(), game.seats() == 1 ? State.CHANCE : 1);
    }

    private record Seated(Slow2048 slow, int spawner) implements SlowRules {
        @Override
        public int seat() {
            return legal().isEmpty() ? State.OVER : legal().get(0).contains("@") ? spawner : 0;
        }

        @Override
        public List<String> legal() {
            return slow.legal();
        }

        @Override
        public double probability(String move) {
            return (move.startsWith("2") ? 0.9 : 0.1) * 2 / legal().size();
        }

        @Override
        public void play(String move) {
            slow.play(move);
        }

        @Override
        public List<?> board() {
            return slow.board();
        }

        @Override
        public double score(int seat) {
            return seat == 0 ? slow.score() : -slow.score();
        }
    }
}
