package agon.jugs;

import static java.util.Objects.requireNonNull;

import agon.game.Game;
import agon.game.SlowRules;
import agon.game.Specimens;
import agon.game.State;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@AutoService(Specimens.class)
public final class JugsSpecimens implements Specimens {
    @Override
    public List<String> variants() {
        return List.of("jugs", "jugs:capacities=8+5+3,start=8+0+0,goal=4+4+0,tap=false,limit=30");
    }

    @Override
    public SlowRules start(Game game, @Nullable String position) {
        return new Slow(game);
    }

    private static final class Slow implements SlowRules {
        private final Game game;
        private final int[] capacities;
        private final int[] litres;
        private final int[] goal;
        private int movesLeft;

        Slow(Game game) {
            this.game = game;
            capacities = numbers("capacities");
            litres = numbers("start");
            goal = numbers("goal");
            movesLeft = numbers("limit")[0];
        }

        @Override
        public int seat() {
            return legal().isEmpty() ? State.OVER : 0;
        }

        @Override
        public List<String> legal() {
            List<String> legal = new ArrayList<>();
            for (int jug = 0; jug < litres.length; jug++) {
                if (game.spec().argument().contains("tap=true") && litres[jug] < capacities[jug]) {
                    legal.add("fill-" + "abc".charAt(jug));
                }
            }
            for (int jug = 0; jug < litres.length; jug++) {
                if (litres[jug] > 0) {
                    legal.add("empty-" + "abc".charAt(jug));
                }
                for (int other = 0; other < litres.length; other++) {
                    if (other != jug && litres[jug] > 0 && litres[other] < capacities[other]) {
                        legal.add("pour-" + "abc".charAt(jug) + "-" + "abc".charAt(other));
                    }
                }
            }
            return movesLeft == 0 || score(0) == 1 ? List.of() : legal;
        }

        @Override
        public void play(String move) {
            String[] words = move.split("-", -1);
            int jug = "abc".indexOf(words[1]);
            if (words.length == 2) {
                litres[jug] = words[0].equals("fill") ? capacities[jug] : 0;
            } else {
                int other = "abc".indexOf(words[2]);
                while (litres[jug] > 0 && litres[other] < capacities[other]) {
                    litres[jug]--;
                    litres[other]++;
                }
            }
            movesLeft--;
        }

        @Override
        public List<?> board() {
            return List.of(Arrays.stream(litres).boxed().toList());
        }

        @Override
        public double score(int seat) {
            return IntStream.range(0, goal.length).allMatch(jug -> goal[jug] < 0 || goal[jug] == litres[jug]) ? 1 : 0;
        }

        private int[] numbers(String key) {
            return Arrays.stream(requireNonNull(game.spec().options().get(key)).split("\\+"))
                    .mapToInt(word -> word.equals("any") ? -1 : Integer.parseInt(word))
                    .toArray();
        }
    }
}
