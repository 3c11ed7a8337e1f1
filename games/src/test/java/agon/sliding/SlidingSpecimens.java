package agon.sliding;

import static java.util.Objects.requireNonNull;

import agon.game.Game;
import agon.game.SlowRules;
import agon.game.Specimens;
import agon.game.State;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@AutoService(Specimens.class)
public final class SlidingSpecimens implements Specimens {
    @Override
    public List<String> variants() {
        return List.of(
                "sliding:size=2x2",
                "sliding:size=2x2,goal=last",
                "sliding:size=3x2,goal=3+0+1+5+4+2,limit=40",
                "sliding:limit=40",
                "sliding:size=4x3,limit=40",
                "sliding:size=4x4,limit=60");
    }

    @Override
    public SlowRules start(Game game, @Nullable String position) {
        int limit = Integer.parseInt(requireNonNull(game.spec().options().get("limit")));
        String goal = game.spec().options().getOrDefault("goal", "first");
        return new Slow(requireNonNull(position), goal, limit);
    }

    private static final class Slow implements SlowRules {
        private final List<Integer> tiles = new ArrayList<>();
        private final List<Integer> goal;
        private final int width;
        private int movesLeft;

        Slow(String position, String goalOption, int limit) {
            Arrays.stream(position.split("[,/]")).map(Integer::valueOf).forEach(tiles::add);
            width = tiles.size() / position.split("/", -1).length;
            movesLeft = limit;
            goal = new ArrayList<>(
                    goalOption.contains("+")
                            ? Arrays.stream(goalOption.split("\\+"))
                                    .map(Integer::valueOf)
                                    .toList()
                            : tiles.stream().sorted().toList());
            Collections.rotate(goal, goalOption.equals("last") ? -1 : 0);
        }

        @Override
        public int seat() {
            return movesLeft == 0 || score(0) == 1 ? State.OVER : 0;
        }

        @Override
        public List<String> legal() {
            return Stream.of("up", "down", "left", "right")
                    .filter(move -> seat() == 0 && target(move) >= 0 && target(move) < tiles.size())
                    .toList();
        }

        @Override
        public void play(String move) {
            Collections.swap(tiles, tiles.indexOf(0), target(move));
            movesLeft--;
        }

        @Override
        public List<?> board() {
            return IntStream.range(0, tiles.size() / width)
                    .mapToObj(row -> tiles.subList(row * width, (row + 1) * width))
                    .toList();
        }

        @Override
        public double score(int seat) {
            return tiles.equals(goal) ? 1 : 0;
        }

        private int target(String move) {
            int blank = tiles.indexOf(0);
            return switch (move) {
                case "up" -> blank - width;
                case "down" -> blank + width;
                case "left" -> blank % width == 0 ? -1 : blank - 1;
                default -> blank % width == width - 1 ? -1 : blank + 1;
            };
        }
    }
}
