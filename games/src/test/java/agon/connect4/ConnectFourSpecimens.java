package agon.connect4;

import agon.game.Game;
import agon.game.Games;
import agon.game.SlowRules;
import agon.game.Specimens;
import agon.tictactoe.TicTacToeSpecimens;
import com.google.auto.service.AutoService;
import java.util.List;
import org.jspecify.annotations.Nullable;

@AutoService(Specimens.class)
public final class ConnectFourSpecimens implements Specimens {
    @Override
    public List<String> variants() {
        return List.of(
                "connect4", "connect4:size=4x4", "connect4:size=8x7", "connect4:size=4x15", "connect4:size=12x4");
    }

    @Override
    public SlowRules start(Game game, @Nullable String position) {
        Game flat = Games.bundled()
                .get("tictactoe:k=4,size=" + game.spec().options().get("size"));
        return new Falling(new TicTacToeSpecimens().start(flat, null));
    }

    /** Tic-tac-toe, in which a column's letter stands for its last free square. */
    private record Falling(SlowRules flat) implements SlowRules {
        @Override
        public int seat() {
            return flat.seat();
        }

        @Override
        public List<String> legal() {
            return flat.legal().stream()
                    .map(square -> square.substring(0, 1))
                    .distinct()
                    .sorted()
                    .toList();
        }

        @Override
        public void play(String column) {
            flat.play(flat.legal().stream()
                    .filter(square -> square.startsWith(column))
                    .reduce((higher, lower) -> lower)
                    .orElseThrow());
        }

        @Override
        public List<?> board() {
            return flat.board();
        }

        @Override
        public double score(int seat) {
            return flat.score(seat);
        }
    }
}
