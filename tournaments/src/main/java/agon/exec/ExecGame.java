package agon.exec;

import agon.conformance.Conformance;
import agon.game.Evaluator;
import agon.game.ExternalRules;
import agon.game.Game;
import agon.game.Moves;
import agon.game.RulesFailure;
import agon.game.Scoring;
import agon.game.State;
import agon.game.Traits;
import agon.spec.BadInput;
import agon.spec.Spec;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A game whose rules are a program. It remembers recent answers, since searches come back to the same positions. */
final class ExecGame implements Game, ExternalRules {
    /** The feature that every game of points has. */
    static final String SCORE = "score";

    /** About how much memory the remembered positions may take before they are all forgotten. */
    private static final long CACHE_BYTES = 32 << 20;

    private static final int BYTES_A_NODE = 128;

    // How much is played at random to find out what the rules don't declare. Slow rules get a single match.
    private static final int TRIAL_MATCHES = 10;
    private static final int TRIAL_PLIES = 500;
    private static final int TRIAL_PLIES_VERIFIED = 12;
    private static final Duration TRIAL_TIME = Duration.ofSeconds(2);

    private static final int OPENING_PLIES = 2;

    private record Edge(ExecNode parent, int move) {}

    private final Spec spec;
    private final RulesPool pool;
    private final RulesHello hello;
    private final ExecNode start = new ExecNode();
    private final Map<Edge, ExecNode> cache = new ConcurrentHashMap<>();
    private final AtomicLong cachedBytes = new AtomicLong();

    /** Until {@link #tryOut} has settled these, they allow for anything. */
    private volatile Traits traits;

    ExecGame(Spec spec, RulesPool pool) {
        this.spec = spec;
        this.pool = pool;
        hello = pool.hello();
        traits = traits(true, 1);
    }

    /**
     * Plays a few matches at random, to learn how long they last and whether they have chance. Rules that can't get through
     * them are refused, with the shortest sequence of moves that shows why.
     */
    void tryOut() {
        try {
            traits = measureTraits();
        } catch (RulesFailure first) {
            cache.clear();
            throw Conformance.shortened(this, first);
        }
    }

    @Override
    public LongSupplier startUpNanos() {
        return pool.startUpNanos();
    }

    RulesPool pool() {
        return pool;
    }

    ExecNode child(ExecNode parent, int move) {
        Edge edge = new Edge(parent, move);
        ExecNode child = cache.get(edge);
        if (child == null) {
            child = new ExecNode(parent, move);
            account(BYTES_A_NODE);
            cache.put(edge, child);
        }
        return child;
    }

    /** Asks the rules about a position, and remembers their answer. */
    RulesAnswer learn(ExecNode node, int details) {
        RulesAnswer answer = pool.describe(node, details, this::account);
        if (answer.seat() == State.CHANCE && !traits.chance()) {
            throw pool.failure(node, "chance moves here, but never did in some random matches. Declare chance=True");
        } else if (answer.seat() != State.OVER && node.depth >= hello.mostMoves()) {
            if (hello.scoring() != Scoring.SOLVED) {
                throw pool.failure(
                        node,
                        "the match never ends. Add a rule that ends it, or raise most_moves from " + hello.mostMoves());
            }
            answer = answer.unsolved();
        }
        node.remember(answer);
        return answer;
    }

    @Override
    public void verify(State state) {
        ExecNode node = ((ExecState) state).node();
        int details = Detail.VIEW.bit | Detail.KEY.bit | Detail.FEATURES.bit;
        RulesAnswer known = node.answer;
        if (known == null || known.details() != details) {
            learn(node, details);
        }
        pool.verify(node, details);
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public int seats() {
        return hello.seats();
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public State start() {
        return new ExecState(this, start);
    }

    @Override
    public State parse(String position) {
        throw new BadInput(hello.name() + " reads no positions: give the moves that lead there");
    }

    @Override
    public String name(int move) {
        return pool.names().name(move);
    }

    @Override
    public int move(String name) {
        return pool.names().find(name);
    }

    @Override
    public Map<String, Object> view(State state) {
        return ((ExecState) state).answer(Detail.VIEW).view();
    }

    @Override
    public Map<String, Supplier<Evaluator>> features() {
        Map<String, Supplier<Evaluator>> features = new LinkedHashMap<>();
        if (hello.scoring() == Scoring.POINTS) {
            features.put(SCORE, () -> State::score);
        }
        new ExecState(this, start)
                .answer(Detail.FEATURES).features().stream()
                        .limit(1)
                        .flatMap(named -> named.keySet().stream())
                        .forEach(name ->
                                features.put(name, () -> (state, seat) -> ((ExecState) state).feature(name, seat)));
        return features;
    }

    private Traits measureTraits() {
        SplittableRandom random = new SplittableRandom(1);
        int[] scratch = new int[RulesAnswer.MOST_LEGAL];
        long deadline = System.nanoTime() + TRIAL_TIME.toNanos();
        int matches = 0;
        int plies = 0;
        int chancePlies = 0;
        do {
            State state = start();
            verify(state);
            for (; state.seat() != State.OVER; plies++) {
                chancePlies += state.seat() == State.CHANCE ? 1 : 0;
                state.play(Moves.random(state, scratch, random));
                if (plies < TRIAL_PLIES_VERIFIED) {
                    verify(state);
                }
            }
        } while (++matches < TRIAL_MATCHES && plies < TRIAL_PLIES && System.nanoTime() - deadline < 0);
        return traits(hello.chance() || chancePlies > 0, Math.max(1, (plies - chancePlies) / matches / seats()));
    }

    /** Without chance, matches of a game that has opponents differ only by their openings. A short game has no room for one. */
    private Traits traits(boolean chance, int typicalMoves) {
        int openingPlies = chance || seats() == 1 ? 0 : Math.min(OPENING_PLIES, typicalMoves - 1);
        return new Traits(hello.scoring(), chance, RulesAnswer.MOST_LEGAL, typicalMoves, openingPlies, hello.eval());
    }

    private void account(int bytes) {
        if (cachedBytes.addAndGet(bytes) > CACHE_BYTES) {
            cachedBytes.set(0);
            cache.clear();
        }
    }
}
