package agon.micro;

import agon.agent.Agent;
import agon.agent.Budget;
import agon.agent.Catalog;
import agon.game.Game;
import agon.game.Moves;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Nodes a second of {@code id} on queens 8x8, at full strength, in searches of about a tenth of a second. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@OutputTimeUnit(TimeUnit.SECONDS)
public class IsolationSearch {
    @Param({"improved", "room"})
    public String eval;

    private Agent agent;
    private List<agon.game.State> positions;

    /** JMH reports this as {@code search:nodes}. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Counter {
        public long nodes;
    }

    @Setup
    public void prepare() {
        Catalog catalog = Catalog.bundled();
        Game game = catalog.game("isolation:size=8x8");
        agent = catalog.agent("id:nodes=2000000,eval=" + eval, game).create();
        positions = Stream.of("a1 h8", "d4 f5", "b7 e3 e4 c5 g6 c2")
                .map(moves -> Moves.reach(game, null, List.of(moves.split(" ", -1))))
                .toList();
    }

    @Benchmark
    public void search(Counter counter) {
        for (agon.game.State position : positions) {
            agent.reset(0);
            counter.nodes += agent.decide(position, Budget.unlimited()).nodes();
        }
    }
}
