package agon.load;

import agon.spec.Names;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;

/**
 * Loads a server over loopback, with every match refereed and stored. The arguments name the loads, and the first three
 * run if there are none.
 */
public final class ServerLoad {
    private static final List<String> LOADS =
            List.of("parallel", "single", "thinking", "ladder", "tournament", "memory");

    /** The compiler is done by then, and its work is no part of the cost of a move. */
    private static final long WARM_UP_MOVES = 1_500_000;

    private static final Duration LONGEST_PHASE = Duration.ofSeconds(60);
    private static final String LADDER = "{game: %s, schedule: ladder, agents: [random]}";

    private ServerLoad() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (String load : args.length == 0 ? LOADS.subList(0, 3) : List.of(args)) {
            switch (load) {
                case "parallel" -> cost("16 bots with parallel 64", "", 16, 64, ServerLoad::inPairs);
                case "single" -> cost("1,000 bots, one match each", "", 1000, 1, ServerLoad::inPairs);
                case "thinking" -> delay();
                case "ladder" ->
                    cost(
                            "16 bots with parallel 64 on a ladder",
                            LADDER.formatted("isolation"),
                            16,
                            64,
                            bot -> "\"game\":\"isolation\"");
                case "tournament" -> cost("200 bots in a round robin", roundRobin(200), 200, 1, bot -> "");
                case "memory" -> memory();
                default -> throw Names.unknown("load", load, LOADS);
            }
        }
    }

    private static void cost(String title, String file, int bots, int parallel, IntFunction<String> seek)
            throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess(file);
                Swarm swarm = new Swarm(0, 0)) {
            swarm.connect(server.botAddress(), bots, parallel);
            swarm.seek(seek);
            swarm.play(LONGEST_PHASE, () -> swarm.turns >= WARM_UP_MOVES / (parallel == 1 ? 2 : 1));
            long before = swarm.turns;
            double cpu = server.cpuSeconds();
            long began = System.nanoTime();
            swarm.play(LONGEST_PHASE, () -> swarm.turns >= 2 * before);
            long moves = swarm.turns - before;
            System.out.printf(
                    "%s: %.2f µs of server CPU a move, over %,d moves at %,.0f a second; %d forfeits%n",
                    title,
                    (server.cpuSeconds() - cpu) * 1e6 / moves,
                    moves,
                    moves * 1e9 / (System.nanoTime() - began),
                    swarm.forfeits);
            check(server, swarm);
        }
    }

    private static void delay() throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess("");
                Swarm swarm = new Swarm(100, 500)) {
            swarm.connect(server.botAddress(), 10_000, 1);
            swarm.seek(ServerLoad::inPairs);
            swarm.play(Duration.ofSeconds(15), () -> false);
            swarm.delays = LongStream.builder();
            double cpu = server.cpuSeconds();
            swarm.play(Duration.ofSeconds(15), () -> false);
            long[] delays = swarm.delays.build().sorted().toArray();
            System.out.printf(
                    "10,000 bots that think for 100 to 500 ms: a move reaches the opponent in %.2f ms at the median,"
                            + " %.2f at the 99th percentile and %.1f at most; %.1f µs of server CPU a move; %d forfeits",
                    delays[delays.length / 2] / 1e6,
                    delays[delays.length * 99 / 100] / 1e6,
                    delays[delays.length - 1] / 1e6,
                    (server.cpuSeconds() - cpu) * 1e6 / delays.length,
                    swarm.forfeits);
            System.out.printf("; %.0f MB live of a 256 MB heap%n", server.liveHeapMegabytes());
            check(server, swarm);
        }
    }

    private static void memory() throws IOException, InterruptedException {
        int bots = 100;
        long step = 200_000;
        try (ServerProcess server = new ServerProcess(LADDER.formatted("tictactoe, move-time: 60s"));
                Swarm swarm = new Swarm(0, 0)) {
            swarm.connect(server.botAddress(), bots, 16);
            swarm.seek(bot -> "\"game\":\"tictactoe\"");
            for (double matches = 0; matches < 5 * step; ) {
                long goal = swarm.ends + 2 * step;
                swarm.play(LONGEST_PHASE.multipliedBy(5), () -> swarm.ends >= goal);
                matches = swarm.ends < goal ? Double.NaN : server.metric("agon_matches_total");
                System.out.printf("%,.0f ladder matches: %.1f MB of live heap%n", matches, server.liveHeapMegabytes());
            }
            check(server, swarm);
        }
    }

    private static String inPairs(int bot) {
        return "\"game\":\"isolation\",\"opponent\":\"bot" + (bot ^ 1) + "\"";
    }

    private static String roundRobin(int bots) {
        return "{game: isolation, rounds: 5, agents: "
                + LongStream.range(0, bots)
                        .mapToObj(bot -> "'remote:bot" + bot + "'")
                        .toList() + "}";
    }

    /** A match gives at most two ends. */
    private static void check(ServerProcess server, Swarm swarm) throws IOException, InterruptedException {
        long stored = server.stop();
        if (2 * stored < swarm.ends) {
            throw new IOException("bots heard " + swarm.ends + " ends, but only " + stored + " matches are stored");
        }
    }
}
