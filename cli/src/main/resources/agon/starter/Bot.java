import agon.agent.Catalog;
import agon.agent.Eval;
import agon.client.Client;
import agon.game.Eliminating;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.Scoring;
import agon.game.State;
import agon.message.Forfeit;
import agon.message.Info;
import agon.message.Message;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** A bot that searches on Agon's own rules: alpha-beta with iterative deepening. Your part is evaluate(). */
public final class Bot {
    /** More than any value of evaluate(). */
    static final double WIN = 1e12;

    /** With a depth that is always reached in time, such as 3, --seed repeats a run exactly. */
    static final int MAX_DEPTH = 100;

    /** The share of a move's time that is used. The rest keeps a busy machine from making the bot late. */
    static final double EFFORT = 0.7;

    /** The game that the bot warms up on. It can play any other too. */
    static final Game GAME = Catalog.bundled().games().get("GAME_SPEC", new Origin(ownFolder()));

    /** If the rules of GAME are a program, this also knows them by their name, as Agon's messages do. */
    static final Catalog CATALOG = Catalog.bundled().offering(List.of(GAME));

    /** The bot of the match in play. */
    static Bot playing;

    final Game game;
    final State state;
    final int me;
    final Random random;
    final Evaluator usualHeuristic;
    int plies;
    long deadline;
    long nodes;

    /** Whether any line was evaluated before its end. */
    boolean guessed;

    Bot(Message.Start start) {
        game = CATALOG.game(start.game());
        state = Moves.reach(game, start.position(), start.moves());
        plies = start.moves().size();
        me = start.seat();
        random = new Random(start.seed());
        Eval eval = new Eval(game, CATALOG);
        usualHeuristic = eval.prepare(Settings.read(Spec.parse("bot"), eval.options(), Origin.HERE))
                .get();
    }

    /** How good the unfinished state is for me. Higher is better. */
    double evaluate() {
        // ---- YOUR HEURISTIC GOES HERE. game.view(state) has the board, and game.features() has ready measures. ----
        return usualHeuristic.value(state, me);
    }

    /** The value for me after a move, looking depth moves further. I can get alpha elsewhere, and my rivals beta. */
    double valueOf(int move, int depth, double alpha, double beta) {
        nodes++;
        state.play(move);
        double value = search(depth, alpha, beta);
        state.undo();
        return value;
    }

    double search(int depth, double alpha, double beta) {
        int seat = state.seat();
        if (seat == State.OVER) {
            return game.traits().scoring() == Scoring.POINTS
                    ? Math.max(-WIN, Math.min(WIN, game.utility(state, me)))
                    : WIN * (2 * state.score(me) - 1);
        }
        if (depth == 0 || isOutOfTime()) {
            guessed = true;
            return evaluate();
        }
        if (seat == State.CHANCE) {
            double mean = 0;
            for (int move : Moves.legal(game, state)) {
                mean += state.probability(move) * valueOf(move, depth, -WIN, WIN);
            }
            return mean;
        }
        for (int move : Moves.legal(game, state)) {
            double value = valueOf(move, depth - 1, alpha, beta);
            if (seat == me) {
                alpha = Math.max(alpha, value);
            } else {
                beta = Math.min(beta, value);
            }
            if (alpha >= beta) {
                break; // A cut-off: the side before this one would never allow this position.
            }
        }
        return seat == me ? alpha : beta;
    }

    boolean isOutOfTime() {
        return System.nanoTime() - deadline > 0;
    }

    Message answer(Message.Turn turn) {
        // With an increment, the time is for the whole match.
        double millis = turn.incrementMs() == null
                ? turn.timeMs()
                : Math.min(turn.timeMs() / 2.0, turn.timeMs() / 12.0 + turn.incrementMs());
        deadline = System.nanoTime() + (long) (EFFORT * millis * 1e6);
        catchUp(turn);
        List<Integer> moves =
                new ArrayList<>(Arrays.stream(Moves.legal(game, state)).boxed().toList());
        Collections.shuffle(moves, random); // This varies the choice among equal moves.
        Info info = Info.NONE;
        nodes = 0;
        guessed = moves.size() > 1;
        for (int depth = 1; depth <= MAX_DEPTH && guessed; depth++) {
            guessed = false;
            int best = 0;
            double alpha = -WIN;
            for (int i = 0; i < moves.size(); i++) {
                double value = valueOf(moves.get(i), depth - 1, alpha, WIN);
                if (value > alpha) {
                    alpha = value;
                    best = i;
                }
            }
            if (isOutOfTime()) {
                break; // An unfinished search proves nothing.
            }
            moves.add(0, moves.remove(best)); // Trying the best move first brings the most cut-offs.
            info = new Info(depth, alpha, nodes);
            guessed &= Math.abs(alpha) < WIN;
        }
        return new Message.Move(turn.id(), game.name(moves.get(0)), info);
    }

    /** Plays the moves since my last turn. Among three or four seats, one that forfeits is out. */
    void catchUp(Message.Turn turn) {
        for (int i = 0; i <= turn.last().size(); i++) {
            for (Forfeit fault : turn.faults()) {
                if (fault.ply() == plies && state instanceof Eliminating seats) {
                    seats.eliminate(fault.seat());
                }
            }
            if (i < turn.last().size()) {
                state.play(game.move(turn.last().get(i)));
                plies++;
            }
        }
    }

    static void hear(Message message, Consumer<Message> agon) {
        if (message instanceof Message.Start start) {
            playing = new Bot(start);
        } else if (message instanceof Message.Turn turn) {
            agon.accept(playing.answer(turn));
        }
    }

    /** No clock runs before hello, so that is the time for Java to load the rules and compile the search. */
    static void warmUp() {
        String spec = GAME.spec().toString();
        Bot bot = new Bot(new Message.Start(0, spec, 0, List.of(), null, List.of(), 0));
        while (bot.state.seat() == State.CHANCE) {
            bot.state.play(Moves.legal(bot.game, bot.state)[0]);
        }
        if (bot.state.seat() != State.OVER) {
            bot.answer(new Message.Turn(0, 0, spec, 0, Map.of(), List.of(), List.of(), 500, null, List.of()));
        }
    }

    /** The folder of this file, from which rules that are a program are started. */
    static Path ownFolder() {
        Path code = Path.of(URI.create(Bot.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        return Files.exists(code.resolve("Bot.java")) ? code : code.getParent();
    }

    /** Print for debugging to System.err, and read it later with agon logs. */
    public static void main(String[] args) throws Exception {
        warmUp();
        Client.playOnStdio(Bot::hear);
    }
}
