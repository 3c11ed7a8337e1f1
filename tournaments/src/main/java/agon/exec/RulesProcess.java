package agon.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.clock.Timekeeper;
import agon.json.Json;
import agon.link.LineReader;
import agon.process.Child;
import agon.process.Command;
import agon.process.Programs;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.text.Plain;
import agon.thread.Daemons;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One process of a rules program, for one thread at a time. The process keeps positions in numbered slots, and this class
 * decides what goes in each, so the program needs no bookkeeping and its memory is bounded.
 */
final class RulesProcess {
    private static final int SLOTS = 4096;

    private static final int LONGEST_LINE = 1 << 20;

    private static final Duration IDLE_LIFE = Duration.ofMinutes(1);
    private static final Duration TO_EXIT = Duration.ofMillis(500);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);
    private static final long NOT_WAITING = Long.MAX_VALUE;

    /** A long line of moves is told in parts, so that slow rules still answer each request in time. */
    private static final int MOST_MOVES_A_REQUEST = 16;

    /** Python writes NaN and Infinity, which then get a better message than "not JSON". */
    private static final ObjectReader READER = Json.MAPPER.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);

    private final Child child;
    private final MoveNames names;
    private final LineReader lines;
    private final Timekeeper time = Timekeeper.system();

    /** The least recently used comes first. Slot 0 always holds the start, and is not listed. */
    private final LinkedHashMap<ExecNode, Integer> slots = new LinkedHashMap<>(16, 0.75f, true);

    private Duration timeout = Programs.TO_SAY_HELLO;
    private @Nullable Thread asker;
    private @Nullable JsonNode error;
    private volatile long deadline = NOT_WAITING;
    private volatile long lastAskedAt = time.now();
    private volatile boolean isHung;

    /** @param dismiss is asked whether the process may end, once it has long been idle */
    RulesProcess(Command command, MoveNames names, Predicate<RulesProcess> dismiss) {
        this.names = names;
        child = Child.startTrusted(command);
        lines = new LineReader(child.stdout(), LONGEST_LINE);
        Daemons.start("rules-watch", () -> watch(dismiss));
    }

    /** Waits for the first message, and passes over anything that was printed before it. */
    RulesHello greet() {
        try {
            deadline = time.now() + timeout.toNanos();
            while (nextLine()) {
                JsonNode line = parse(lines.text(LONGEST_LINE));
                if (line.path("type").asText().equals("rules")) {
                    deadline = NOT_WAITING;
                    RulesHello hello = RulesHello.read(line);
                    timeout = hello.timeout();
                    return hello;
                } else if (line.path("type").asText().equals("hello")) {
                    throw new BadInput("it is a bot, which belongs after --agent and not after --game");
                }
            }
            throw gone(" before it named its game, which in Python agon.host(...) does");
        } catch (BadInput mistake) {
            end();
            throw new BadInput("the rules could not be started: " + mistake.getMessage(), mistake);
        }
    }

    /**
     * Has the process reach a position, and returns its answer there. Throws {@link BadInput} with the cause if it fails.
     *
     * @param fields further fields of the request, each after a comma
     */
    JsonNode ask(ExecNode node, String fields) {
        asker = Thread.currentThread();
        error = null;
        Deque<ExecNode> unknown = new ArrayDeque<>();
        ExecNode known = node;
        for (; known.parent != null && !slots.containsKey(known); known = known.parent) {
            if ((node.depth - known.depth) % MOST_MOVES_A_REQUEST == 0 && known != node) {
                unknown.push(known);
            }
        }
        for (ExecNode stop : unknown) {
            exchange(known, stop, "");
            known = stop;
        }
        return exchange(known, node, fields);
    }

    /** Makes the process play a position's last move again the next time that it is asked about it. */
    void forget(ExecNode node) {
        Integer slot = slots.remove(node);
        if (slot != null) {
            slots.put(new ExecNode(), slot);
        }
    }

    boolean wasLastAskedBy(Thread thread) {
        return thread.equals(asker);
    }

    int lastLength() {
        return lines.length();
    }

    /** Whether the latest request failed with an error that the program reported itself, and so has survived. */
    boolean hasReportedError() {
        return error != null;
    }

    /** The moves beyond the position that was asked about, if it was a playout that failed. */
    List<String> movesOfFailedPlayout() {
        return error == null
                ? List.of()
                : error.path("moves")
                        .valueStream()
                        .map(move -> Plain.line(move.asText()))
                        .toList();
    }

    void end() {
        end(Duration.ZERO);
    }

    private JsonNode exchange(ExecNode from, ExecNode to, String fields) {
        StringBuilder request =
                new StringBuilder("{\"from\":").append(slot(from)).append(",\"moves\":[");
        String separator = "\"";
        for (String move : to.movesFrom(from.depth, names)) {
            JsonStringEncoder.getInstance().quoteAsString(move, request.append(separator));
            request.append('"');
            separator = ",\"";
        }
        request.append("],\"to\":").append(slot(to)).append(fields).append("}\n");
        lastAskedAt = time.now();
        deadline = lastAskedAt + timeout.toNanos();
        child.setAwaited(true);
        try {
            child.stdin().write(request.toString().getBytes(UTF_8));
            child.stdin().flush();
        } catch (IOException closed) {
            throw gone("");
        }
        if (!nextLine()) {
            throw gone("");
        }
        deadline = NOT_WAITING;
        return checked(parse(lines.text(LONGEST_LINE)));
    }

    private JsonNode checked(JsonNode reply) {
        if (lines.isTooLong()) {
            throw new BadInput("an answer may have at most " + LONGEST_LINE + " bytes");
        } else if (!reply.isObject()) {
            throw new BadInput("it printed " + BadInput.quote(lines.text(LONGEST_LINE))
                    + ", which is not a JSON object. Print remarks to stderr");
        } else if (reply.hasNonNull("error")) {
            error = reply;
            // The state that failed was never stored.
            slots.clear();
            throw new BadInput(Child.printable(reply.path("error").asText().strip()));
        }
        return reply;
    }

    /** The slot of a position. A new position takes the slot that has gone unused for longest. */
    private int slot(ExecNode node) {
        Integer slot = node.parent == null ? Integer.valueOf(0) : slots.get(node);
        if (slot == null) {
            slot = slots.size() + 1;
            if (slot == SLOTS) {
                Iterator<Integer> oldest = slots.values().iterator();
                slot = oldest.next();
                oldest.remove();
            }
            slots.put(node, slot);
        }
        return slot;
    }

    private boolean nextLine() {
        try {
            return lines.next();
        } catch (IOException closed) {
            return false;
        }
    }

    /** It is missing if the line is not JSON. */
    static JsonNode parse(String line) {
        try {
            return READER.readTree(line);
        } catch (JsonProcessingException malformed) {
            return MissingNode.getInstance();
        }
    }

    private BadInput gone(String when) {
        OptionalInt status = end(TO_EXIT);
        String how = isHung
                ? "it hung for " + Durations.format(timeout)
                : status.isPresent() ? "it exited with status " + status.getAsInt() : "it closed its stdout";
        String advice = isHung ? ". Look for an endless loop, or a line that was not flushed" : "";
        String stderr = Child.printable(child.stderr().strip());
        return new BadInput(how + when + advice + (stderr.isEmpty() ? "" : ". It wrote:\n" + stderr));
    }

    private OptionalInt end(Duration patience) {
        try {
            return child.end(patience);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return OptionalInt.empty();
        }
    }

    /** Ending a process that hangs also ends the read that waits for it. */
    private void watch(Predicate<RulesProcess> dismiss) {
        while (child.isAlive() || deadline != NOT_WAITING) {
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            child.setAwaited(deadline != NOT_WAITING);
            isHung = time.now() > deadline;
            if (isHung || !child.isAlive() || (time.now() - lastAskedAt > IDLE_LIFE.toNanos() && dismiss.test(this))) {
                end();
                return;
            }
        }
    }
}
