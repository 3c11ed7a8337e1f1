package agon.load;

import agon.spec.Names;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Loads a server over loopback, with every match refereed and stored. The arguments name the loads, and all run if
 * there are none.
 */
public final class ServerLoad {
    private static final List<String> LOADS =
            List.of("parallel", "single", "thinking", "ladder", "tournament", "memory");

    /** Each phase ends after its number of moves or matches, or at the latest after this. */
    private static final Duration LONGEST_PHASE = Duration.ofMinutes(2);

    private static final String LADDER = "{game: %s, schedule: ladder, agents: [random]}";

    private ServerLoad() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (String load : args.length == 0 ? LOADS : List.of(args)) {
            switch (load) {
                case "parallel" -> parallel();
                case "single" -> single();
                case "thinking" -> delay();
                case "ladder" ->
                    alone(
                            "16 bots with parallel 64 on a ladder",
                            LADDER.formatted("isolation"),
                            16,
                            64,
                            bot -> "\"game\":\"isolation\"");
                case "tournament" -> alone("200 bots in a round robin", roundRobin(200), 200, 1, bot -> "");
                case "memory" -> memory();
                default -> throw Names.unknown("load", load, LOADS);
            }
        }
    }

    private static void parallel() throws IOException, InterruptedException {
        try (BareLoop bare = new BareLoop(64);
                ServerProcess tcp = new ServerProcess("");
                ServerProcess web = new ServerProcess("");
                ServerComparison costs = new ServerComparison(16, 64)) {
            costs.add("a bare Netty and Jackson loop", bare.address(), Framing.LINES, bare::cpuSeconds);
            Swarm overTcp = costs.add("Agon over TCP", tcp.address(Framing.LINES), Framing.LINES, tcp::cpuSeconds);
            Swarm overWeb = costs.add(
                    "Agon over WebSocket", web.address(Framing.WEBSOCKET), Framing.WEBSOCKET, web::cpuSeconds);
            costs.print("16 bots with parallel 64", ServerLoad::inPairs);
            check(tcp, overTcp);
            check(web, overWeb);
        }
    }

    private static void single() throws IOException, InterruptedException {
        try (BareLoop bare = new BareLoop(1);
                ServerProcess server = new ServerProcess("");
                ServerComparison costs = new ServerComparison(1000, 1)) {
            costs.add("a bare Netty and Jackson loop", bare.address(), Framing.LINES, bare::cpuSeconds);
            Swarm swarm = costs.add("Agon", server.address(Framing.LINES), Framing.LINES, server::cpuSeconds);
            costs.print("1,000 bots, one match each", ServerLoad::inPairs);
            check(server, swarm);
        }
    }

    private static void alone(String title, String file, int bots, int parallel, IntFunction<String> seek)
            throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess(file);
                ServerComparison costs = new ServerComparison(bots, parallel)) {
            Swarm swarm = costs.add("Agon", server.address(Framing.LINES), Framing.LINES, server::cpuSeconds);
            costs.print(title, seek);
            check(server, swarm);
        }
    }

    private static void delay() throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess("");
                Swarm swarm = new Swarm(Framing.LINES, 100, 500)) {
            swarm.connect(server.address(Framing.LINES), 10_000, 1);
            swarm.seek(ServerLoad::inPairs);
            swarm.play(Duration.ofSeconds(20), () -> false);
            swarm.delays = LongStream.builder();
            swarm.play(Duration.ofSeconds(15), () -> false);
            long[] delays = swarm.delays.build().sorted().toArray();
            System.out.printf(
                    "10,000 bots that think for 100 to 500 ms: a move reaches the opponent in %.2f ms at the median,"
                            + " %.2f at the 99th percentile and %.1f at most; %d forfeits; %.0f MB live in a heap of 256%n",
                    delays[delays.length / 2] / 1e6,
                    delays[delays.length * 99 / 100] / 1e6,
                    delays[delays.length - 1] / 1e6,
                    swarm.forfeits,
                    server.liveHeapMegabytes());
            check(server, swarm);
        }
    }

    private static void memory() throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess(LADDER.formatted("tictactoe, move-time: 60s"));
                Swarm swarm = new Swarm(Framing.LINES, 0, 0)) {
            swarm.connect(server.address(Framing.LINES), 32, 64);
            swarm.seek(bot -> "\"game\":\"tictactoe\"");
            for (int step = 1; step <= 5; step++) {
                // Nearly every match has two bots in it, and each hears an end.
                long goal = 400_000L * step;
                swarm.play(LONGEST_PHASE, () -> swarm.ends >= goal);
                double heap = server.liveHeapMegabytes();
                System.out.printf(
                        "%,.0f ladder matches: %.1f MB of live heap%n", server.metric("agon_matches_total"), heap);
            }
            check(server, swarm);
        }
    }

    private static String inPairs(int bot) {
        return "\"game\":\"isolation\",\"opponent\":\"bot" + (bot ^ 1) + "\"";
    }

    private static String roundRobin(int bots) {
        return "{game: isolation, rounds: 2, agents: "
                + IntStream.range(0, bots)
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
