package agon.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.LongStream;

/**
 * Thousands of bots that move at random, on one thread. It picks fields out of lines without parsing them, because it
 * must be much cheaper than the server that it measures.
 */
final class Swarm implements AutoCloseable {
    private static final Duration TO_CONNECT = Duration.ofMinutes(2);

    private static final class Bot {
        final SocketChannel socket;
        String unfinishedLine = "";

        Bot(SocketChannel socket) {
            this.socket = socket;
        }
    }

    private record Reply(long due, Bot bot, long match, String line) {}

    long turns;
    long ends;
    long forfeits;

    /** From one bot's move leaving to its opponent's turn arriving, in nanoseconds. Kept only for bots that think. */
    LongStream.Builder delays = LongStream.builder();

    private final Selector selector = Selector.open();
    private final List<Bot> bots = new ArrayList<>();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 18);
    private final StringBuilder replies = new StringBuilder();
    private final Queue<Reply> thinking = new PriorityQueue<>(Comparator.comparingLong(Reply::due));
    private final Map<Long, Long> movedAt = new HashMap<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private final long leastThought;
    private final long mostThought;
    private final List<String> heard = new ArrayList<>();
    private final Framing framing;
    private int welcomed;

    /** Each bot takes between these many milliseconds for a move. */
    Swarm(Framing framing, int leastMillis, int mostMillis) throws IOException {
        this.framing = framing;
        leastThought = MILLISECONDS.toNanos(leastMillis);
        mostThought = MILLISECONDS.toNanos(mostMillis);
    }

    /** They are called bot0, bot1 and so on. */
    void connect(InetSocketAddress server, int count, int parallel) throws IOException {
        while (bots.size() < count) {
            Bot bot = new Bot(SocketChannel.open(server));
            bot.socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
            if (!framing.greeting().isEmpty()) {
                send(bot, framing.greeting());
                bot.socket.read(buffer.clear());
            }
            bot.socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, bot);
            String hello = "{\"type\":\"hello\",\"protocol\":1,\"name\":\"bot%d\",\"parallel\":%d}";
            send(bot, framing.wrap(hello.formatted(bots.size(), parallel)));
            bots.add(bot);
            poll(0);
        }
        play(TO_CONNECT, () -> welcomed == count);
    }

    /** Each bot's seek has the fields that this gives for its number. With none, it sends no seek. */
    void seek(IntFunction<String> fields) throws IOException {
        for (int number = 0; number < bots.size(); number++) {
            String own = fields.apply(number);
            send(bots.get(number), own.isEmpty() ? "" : framing.wrap("{\"type\":\"seek\"," + own + "}"));
            poll(0);
        }
    }

    void play(Duration atMost, BooleanSupplier isDone) throws IOException {
        long end = System.nanoTime() + atMost.toNanos();
        while (System.nanoTime() < end && !isDone.getAsBoolean()) {
            poll(1);
        }
    }

    @Override
    public void close() throws IOException {
        for (Bot bot : bots) {
            bot.socket.close();
        }
        selector.close();
    }

    private void poll(int waitMillis) throws IOException {
        if ((waitMillis == 0 ? selector.selectNow() : selector.select(waitMillis)) > 0) {
            for (SelectionKey key : selector.selectedKeys()) {
                read((Bot) key.attachment());
            }
            selector.selectedKeys().clear();
        }
        while (!thinking.isEmpty() && thinking.peek().due() <= System.nanoTime()) {
            Reply reply = thinking.remove();
            movedAt.put(reply.match(), System.nanoTime());
            send(reply.bot(), reply.line());
        }
    }

    private void read(Bot bot) throws IOException {
        if (bot.socket.read(buffer.clear()) < 0) {
            throw new IOException("the server hung up");
        }
        String text = bot.unfinishedLine.concat(new String(buffer.array(), 0, buffer.position(), ISO_8859_1));
        heard.clear();
        bot.unfinishedLine = text.substring(framing.split(text, heard));
        for (String line : heard) {
            hear(bot, line);
        }
        if (!replies.isEmpty()) {
            send(bot, replies.toString());
            replies.setLength(0);
        }
    }

    private void hear(Bot bot, String line) throws IOException {
        if (line.startsWith("{\"type\":\"turn\"")) {
            turns++;
            answer(bot, line);
        } else if (line.startsWith("{\"type\":\"end\"")) {
            ends++;
            forfeits += line.contains("\"faults\"") ? 1 : 0;
            movedAt.remove(number(line, "\"match\":"));
        } else if (line.startsWith("{\"type\":\"welcome\"")) {
            welcomed++;
        } else if (line.startsWith("{\"type\":\"error\"") && !line.contains("stale_turn")) {
            throw new IOException(line);
        }
    }

    private void answer(Bot bot, String turn) {
        int list = turn.indexOf("\"legal\":[") + "\"legal\":[".length();
        int end = turn.indexOf(']', list);
        int from = Math.max(list, turn.lastIndexOf(',', random.nextInt(list, end)) + 1);
        String move = turn.substring(from, turn.indexOf('"', from + 1) + 1);
        String line = framing.wrap("{\"type\":\"move\",\"id\":" + number(turn, "\"id\":") + ",\"move\":" + move + "}");
        if (mostThought == 0) {
            replies.append(line);
            return;
        }
        long now = System.nanoTime();
        long match = number(turn, "\"match\":");
        Long moved = movedAt.remove(match);
        if (moved != null) {
            delays.add(now - moved);
        }
        thinking.add(new Reply(now + random.nextLong(leastThought, mostThought), bot, match, line));
    }

    private static long number(String line, String key) {
        int from = line.indexOf(key) + key.length();
        return Long.parseLong(line, from, line.indexOf(',', from), 10);
    }

    private static void send(Bot bot, String text) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(ISO_8859_1));
        while (bytes.hasRemaining()) {
            bot.socket.write(bytes);
        }
    }
}
