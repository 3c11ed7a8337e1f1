package agon.local;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import agon.agent.AgentFactory;
import agon.agent.Budget;
import agon.agent.Decision;
import agon.agent.Resignation;
import agon.agent.Stopwatch;
import agon.clock.Alarm;
import agon.clock.Clock;
import agon.clock.Timekeeper;
import agon.game.ExternalRules;
import agon.game.Hashes;
import agon.game.RulesFailure;
import agon.game.State;
import agon.local.AgentPool.Lease;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Reason;
import agon.match.Seat;
import agon.match.Step.Turn;
import agon.spec.BadInput;
import agon.windows.Windows;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A seat filled by an agent in this JVM. Its clock starts when its search does, not while it waits for a core. */
final class AgentPlayer implements Player {
    private static final long WARM_UP = MILLISECONDS.toNanos(1);

    /** An agent that blocks uses no CPU time, so wall time is a backstop: loose enough for a swamped machine. */
    private static final long BACKSTOP_SLACK = SECONDS.toNanos(10);

    private static final int BACKSTOP_FACTOR = 20;
    private static final int LONGEST_TRACE = 4096;

    /** What the agents of one arena have in common. */
    record Home(AgentPool pool, Cores cores, Timekeeper time) {}

    enum Role {
        /** Keeps one agent for the whole match, which makes it reproducible. */
        LOCAL,
        /** Lends its agent out between moves, so that thousands of matches against bots need few tables. */
        HOST,
        /** Plays on a server, which sees only wall time. */
        VISITOR
    }

    private final Home home;
    private final AgentFactory factory;
    private final Executor executor;
    private final Role role;
    private final Alarm backstop;

    /** Stands for this player in the pool, which would otherwise keep the whole match in memory. */
    private final Object ticket = new Object();

    private final AtomicReference<@Nullable Lease> kept = new AtomicReference<>();
    private final AtomicReference<@Nullable Thread> thinker = new AtomicReference<>();
    private volatile boolean dismissed;
    private @Nullable Seat seat;

    AgentPlayer(Home home, AgentFactory factory, Executor executor, Role role) {
        this.home = home;
        this.factory = factory;
        this.executor = executor;
        this.role = role;
        this.backstop = new Alarm(home.time(), this::giveUp);
    }

    @Override
    public void start(Seat given) {
        seat = given;
    }

    @Override
    public void ask(Turn turn) {
        executor.execute(() -> answer(turn));
    }

    @Override
    public void end(MatchRecord record) {
        abandon();
    }

    @Override
    public void abandon() {
        dismissed = true;
        backstop.close();
        Lease lease = kept.getAndSet(null);
        if (lease != null) {
            home.pool().giveBack(lease);
        }
    }

    private void answer(Turn turn) {
        try {
            if (!dismissed) {
                think(turn.state().copy(), turn.clock());
            }
        } catch (Resignation given) {
            seat().forfeit(Reason.RESIGN, String.valueOf(given.getMessage()), "");
        } catch (BadInput | RulesFailure | OutOfMemoryError notItsFault) {
            seat().abort(notItsFault);
        } catch (RuntimeException | Error bug) {
            seat().forfeit(Reason.CRASH, "threw " + bug.getClass().getName(), trace(bug));
        }
    }

    private void think(State own, Clock clock) {
        Lease lease = prepare(own, clock);
        // Other work on the machine can't cost an agent its CPU time, but reading that takes a system call.
        boolean byCpu = clock.isTimed() && !waitsForRules() && factory.threads() == 1 && role != Role.VISITOR;
        LongSupplier meter = byCpu ? CpuTime.meter() : wallTime();
        long began = meter.getAsLong();
        Stopwatch stopwatch = () -> dismissed ? Long.MAX_VALUE : meter.getAsLong() - began;
        Decision decision = decide(lease, own, clock, budget(clock, stopwatch));
        long nanos = Math.max(0, meter.getAsLong() - began);
        if (clock.isTimed() && waitsForRules()) {
            // A search can't stop in the middle of a slow answer, so being late is the rules' doing.
            nanos = Math.min(nanos, clock.leftNanos());
        }
        if (role != Role.HOST) {
            kept.set(lease);
        } else {
            home.pool().giveBack(lease);
        }
        seat().move(decision.move(), nanos, decision.depth(), decision.value(), decision.nodes());
    }

    /** Starting another process of the rules can take longer than a whole move, and is none of the agent's doing. */
    private LongSupplier wallTime() {
        if (seat().setup().game() instanceof ExternalRules rules) {
            LongSupplier startUp = rules.startUpNanos();
            return () -> home.time().now() - startUp.getAsLong();
        }
        return home.time()::now;
    }

    private Lease prepare(State own, Clock clock) {
        Lease lease = kept.getAndSet(null);
        if (lease == null) {
            lease = home.pool().borrow(factory, ticket);
        }
        if (lease.user == null && clock.isTimed()) {
            warmUp(lease, own.copy(), clock);
        }
        if (lease.user != ticket) {
            lease.user = ticket;
            lease.agent.reset(Hashes.combine(seat().seed(), clock.moves()));
        }
        return lease;
    }

    /** A first search loads classes and builds tables, which is Agon's cost and not the player's. */
    private void warmUp(Lease lease, State own, Clock clock) {
        lease.agent.reset(0);
        try {
            decide(lease, own, clock, Budget.perMove(WARM_UP, Stopwatch.start()));
        } catch (Resignation tooShort) {
            // A planner can't be expected to finish in so little time.
        }
    }

    private Decision decide(Lease lease, State own, Clock clock, Budget budget) {
        if (!clock.isTimed() || waitsForRules()) {
            return lease.agent.decide(own, budget);
        }
        thinker.set(Thread.currentThread());
        backstop.set(home.time().now() + BACKSTOP_FACTOR * clock.limitNanos() + BACKSTOP_SLACK);
        try {
            return lease.agent.decide(own, budget);
        } finally {
            thinker.set(null);
            backstop.clear();
        }
    }

    private Budget budget(Clock clock, Stopwatch stopwatch) {
        long left = clock.leftNanos();
        return switch (clock.control().mode()) {
            case UNTIMED -> Budget.unlimited(stopwatch);
            // Paying back overruns keeps tiny ones from adding up to a forfeit over thousands of moves.
            case PER_MOVE -> Budget.perMove(left - Math.min(clock.debtNanos(), left / 2), stopwatch);
            case CLOCK -> {
                int typical = seat().setup().game().traits().typicalMoves();
                yield Budget.onClock(left, clock.control().increment().toNanos(), clock.moves(), typical, stopwatch);
            }
        };
    }

    /** External rules do most of a search's work, on CPU time that is not this thread's. */
    private boolean waitsForRules() {
        return seat().setup().game() instanceof ExternalRules;
    }

    private void giveUp() {
        Thread stuck = thinker.getAndSet(null);
        if (stuck != null) {
            dismissed = true;
            seat().forfeit(Reason.TIMEOUT, "did not finish its search", "");
            home.cores().replace(stuck);
        }
    }

    private Seat seat() {
        return Objects.requireNonNull(seat);
    }

    private static String trace(Throwable bug) {
        StringWriter trace = new StringWriter();
        bug.printStackTrace(new PrintWriter(trace));
        return trace.getBuffer().substring(0, Math.min(trace.getBuffer().length(), LONGEST_TRACE));
    }

    /** A class of its own, so that untimed play never loads the management beans. */
    private static final class CpuTime {
        private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

        /** Windows counts CPU time in steps of this length, which is longer than many a move. */
        private static final long WINDOWS_TICK = 15_625_000;

        static LongSupplier meter() {
            if (!Windows.isThisSystem()) {
                return THREADS::getCurrentThreadCpuTime;
            }
            // The wall time is finer, and is right unless it is more than the CPU time could be.
            long cpu = THREADS.getCurrentThreadCpuTime();
            long wall = System.nanoTime();
            return () -> Math.min(System.nanoTime() - wall, THREADS.getCurrentThreadCpuTime() - cpu + WINDOWS_TICK);
        }
    }
}
