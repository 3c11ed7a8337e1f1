package agon.load;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntFunction;

/**
 * Measures the CPU that servers spend on a move, each with its own swarm of the same size. The swarms take short turns, so
 * that a noisy moment slows all the servers alike. What a server spends between its turns counts against it.
 */
final class ServerComparison implements AutoCloseable {
    /** A round of turns must be well within the second that a waiting swarm has for its moves. */
    private static final Duration TURN = Duration.ofMillis(150);

    private static final Duration LONGEST_PHASE = Duration.ofMinutes(2);

    private record Side(String name, Swarm swarm, DoubleSupplier cpuSeconds) {}

    private final List<Side> sides = new ArrayList<>();
    private final int bots;
    private final int parallel;

    ServerComparison(int bots, int parallel) {
        this.bots = bots;
        this.parallel = parallel;
    }

    /** Connects a new swarm to a server. */
    Swarm add(String name, InetSocketAddress server, Framing framing, DoubleSupplier cpuSeconds) throws IOException {
        Swarm swarm = new Swarm(framing, 0, 0);
        sides.add(new Side(name, swarm, cpuSeconds));
        swarm.connect(server, bots, parallel);
        return swarm;
    }

    /** Prints each server's cost, and its ratio to the one before. */
    void print(String title, IntFunction<String> seek) throws IOException {
        for (Side side : sides) {
            side.swarm().seek(seek);
        }
        // The code that runs once for a match is compiled only after about a million moves.
        play(parallel == 1 ? 1_200_000 : 2_000_000);
        double[] cpu = sides.stream()
                .mapToDouble(side -> side.cpuSeconds().getAsDouble())
                .toArray();
        long[] moves = sides.stream().mapToLong(side -> side.swarm().turns).toArray();
        play(parallel == 1 ? 400_000 : 1_000_000);
        System.out.println(title + ":");
        double previous = 0;
        for (int i = 0; i < sides.size(); i++) {
            Side side = sides.get(i);
            double micros = 1e6 * (side.cpuSeconds().getAsDouble() - cpu[i]) / (side.swarm().turns - moves[i]);
            String ratio = i == 0 ? "" : ", or %.2f times the line above".formatted(micros / previous);
            System.out.printf(
                    "  %s: %.2f µs of CPU a move%s; %d forfeits%n", side.name(), micros, ratio, side.swarm().forfeits);
            previous = micros;
        }
    }

    @Override
    public void close() throws IOException {
        for (Side side : sides) {
            side.swarm().close();
        }
    }

    /** Plays until even the slowest swarm has made so many more moves. */
    private void play(long moves) throws IOException {
        long goal = fewestMoves() + moves;
        long end = System.nanoTime() + LONGEST_PHASE.toNanos();
        while (System.nanoTime() < end && fewestMoves() < goal) {
            for (Side side : sides) {
                side.swarm().play(TURN, () -> false);
            }
        }
    }

    private long fewestMoves() {
        return sides.stream().mapToLong(side -> side.swarm().turns).min().orElseThrow();
    }
}
