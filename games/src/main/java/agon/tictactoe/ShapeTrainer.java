package agon.tictactoe;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.agent.Decision;
import agon.game.Game;
import agon.game.State;
import agon.grid.Grid;
import agon.spec.AbstractNamed;
import agon.spec.Option;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.tictactoe.ShapeFit.SearchedMatch;
import agon.train.Learner;
import agon.train.Trainer;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** Trains the next generation of {@code shapes}: the present one plays itself, and a new one is fitted to its matches. */
@AutoService(Trainer.class)
public final class ShapeTrainer extends AbstractNamed implements Trainer {
    private static final String AGENT = "id:eval=shapes";
    private static final int NODES = 2500;

    /** About 100 MB. Beyond that, the oldest matches are dropped. */
    private static final int MOST_MATCHES = 50_000;

    /** A longer match is heading for a draw, and teaches little. */
    private static final int MOST_PLIES = 90;

    private static final Option<Path> TEACHER =
            Option.path("teacher", "weights to play the matches with, in place of the bundled ones");

    public ShapeTrainer() {
        super("shapes", "The weights with which Gomoku's engine judges positions and moves.");
    }

    @Override
    public String game() {
        return "tictactoe:size=15x15,k=5";
    }

    @Override
    public String agent(Game game) {
        return AGENT;
    }

    @Override
    public String measure(Game game) {
        return "Plies a game";
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TEACHER);
    }

    @Override
    public Learner start(Game game, Settings settings, Catalog catalog) {
        Spec bundled = Spec.parse(AGENT + ",nodes=" + NODES);
        Spec teacher = settings.find(TEACHER)
                .map(file -> bundled.with(WEIGHTS.key(), file.toString()))
                .orElse(bundled);
        return new Learning((TicTacToe) game, teacher, catalog, new ArrayDeque<>());
    }

    private record Learning(TicTacToe game, Spec teacher, Catalog catalog, Deque<SearchedMatch> matches)
            implements Learner {
        @Override
        public LongUnaryOperator newPlayer() {
            Agent agent = catalog.agent(teacher, game, Origin.HERE).create();
            return seed -> add(play(agent, seed));
        }

        private SearchedMatch play(Agent agent, long seed) {
            List<Integer> moves = new ArrayList<>(opening(new SplittableRandom(seed)));
            List<Float> chances = new ArrayList<>();
            State state = game.start();
            moves.forEach(state::play);
            agent.reset(seed);
            while (state.seat() != State.OVER && moves.size() < MOST_PLIES) {
                Decision decision = agent.decide(state, Budget.unlimited());
                chances.add(Double.isNaN(decision.value()) ? 0.5f : (float) ShapeFit.chance(decision.value()));
                moves.add(decision.move());
                state.play(decision.move());
            }
            return new SearchedMatch(moves, chances);
        }

        /** Three to six marks that lie close together, anywhere on the board. */
        private List<Integer> opening(SplittableRandom random) {
            int side = random.nextInt(4, 9);
            int width = game.grid().width();
            int height = game.grid().height();
            int corner = random.nextInt(Math.max(1, height - side + 1)) * width
                    + random.nextInt(Math.max(1, width - side + 1));
            return Stream.generate(() -> game.grid().step(corner, random.nextInt(side), random.nextInt(side)))
                    .limit(random.nextInt(3, 7))
                    .filter(square -> square != Grid.NONE)
                    .distinct()
                    .toList();
        }

        private synchronized int add(SearchedMatch match) {
            matches.add(match);
            if (matches.size() > MOST_MATCHES) {
                matches.removeFirst();
            }
            return match.moves().size();
        }

        @Override
        public int settingsCode() {
            return (game.spec() + " " + teacher).hashCode();
        }

        @Override
        public byte[] save(int reserved) {
            int numbers = matches.stream()
                    .mapToInt(
                            match -> 2 + match.moves().size() + match.chances().size())
                    .sum();
            ByteBuffer out =
                    ByteBuffer.allocate(reserved + numbers * Integer.BYTES).position(reserved);
            for (SearchedMatch match : matches) {
                out.putInt(match.moves().size());
                match.moves().forEach(out::putInt);
                out.putInt(match.chances().size());
                match.chances().forEach(out::putFloat);
            }
            return out.array();
        }

        @Override
        public void restore(ByteBuffer saved) {
            while (saved.hasRemaining()) {
                List<Integer> moves =
                        Stream.generate(saved::getInt).limit(saved.getInt()).toList();
                matches.add(new SearchedMatch(
                        moves,
                        Stream.generate(saved::getFloat).limit(saved.getInt()).toList()));
            }
        }

        @Override
        public void write(Path file) throws IOException {
            Files.write(file, ShapeWeights.lines(ShapeFit.fit(game, List.copyOf(matches))));
        }
    }
}
