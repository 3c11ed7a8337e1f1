package agon.exec;

import agon.clock.TimeControl;
import agon.fingerprint.Fingerprinter;
import agon.game.RulesFailure;
import agon.match.Entrant;
import agon.process.Command;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The processes of one rules program: as many as there are threads asking at once. Any process can answer any question. */
final class RulesPool {
    /** An answer takes about this many times as much memory as its text. */
    private static final int BYTES_A_CHARACTER = 6;

    private static final ThreadLocal<AtomicLong> START_UP_NANOS = ThreadLocal.withInitial(AtomicLong::new);

    private final Entrant program;
    private final Command command;
    private final Fingerprinter fingerprinter = new Fingerprinter();
    private final MoveNames names = new MoveNames();
    private final RulesHello hello;

    /** The most recently used is last. */
    private final List<RulesProcess> idle = new ArrayList<>();

    private volatile Map<String, String> digests;
    private boolean isRetired;

    /** Starts the first process, or throws {@link BadInput} with the reason why it can't be. */
    RulesPool(Spec spec, Path folder) {
        program = new Entrant("rules", spec, new Origin(folder), TimeControl.NONE);
        command = Command.of(spec, program.origin());
        digests = fingerprinter.files(program);
        RulesProcess first = new RulesProcess(command, names, this::dismiss);
        hello = first.greet();
        giveBack(first);
    }

    RulesHello hello() {
        return hello;
    }

    MoveNames names() {
        return names;
    }

    /** As {@link agon.game.ExternalRules#startUpNanos}. */
    LongSupplier startUpNanos() {
        return START_UP_NANOS.get()::get;
    }

    /** Takes the files that the program has written by now for its output, and so for no part of the rules. */
    void noteFiles() {
        Map<String, String> kept = new HashMap<>(digests);
        kept.keySet().removeIf(file -> fingerprinter.isWrittenData(Path.of(file)));
        digests = kept;
    }

    /** Whether the program's files are as they were when it was first started. */
    boolean isCurrent() {
        return changedFiles().findAny().isEmpty();
    }

    /** Lets the last process go too, once it is idle. Whoever still plays the game gets a new one. */
    void retire() {
        List<RulesProcess> unused;
        synchronized (this) {
            isRetired = true;
            unused = List.copyOf(idle);
            idle.clear();
        }
        unused.forEach(RulesProcess::end);
    }

    /** @param memory is told about how many bytes the answer takes */
    RulesAnswer describe(ExecNode node, int details, IntConsumer memory) {
        return with(node, process -> {
            RulesAnswer answer = describe(process, node, details);
            memory.accept(BYTES_A_CHARACTER * process.lastLength());
            return answer;
        });
    }

    /** Finds the two mistakes that no single answer shows: a move that changes the old position, and hidden dice. */
    void verify(ExecNode node, int details) {
        ExecNode parent = node.parent;
        if (parent == null) {
            return;
        }
        with(node, process -> {
            RulesAnswer before = Objects.requireNonNullElseGet(parent.answer, () -> describe(process, parent, details));
            process.forget(node);
            RulesAnswer after = describe(process, node, details);
            describe(process, parent, before.details()).differenceFrom(before).ifPresent(what -> {
                throw new BadInput("the last move changed the " + what
                        + " of the position before it. Return a new state, and leave the old one as it is");
            });
            process.forget(node);
            describe(process, node, details).differenceFrom(after).ifPresent(what -> {
                throw new BadInput("playing the last move twice gave two results, which differ in their " + what
                        + ". A state must depend on its moves alone, so leave the dice to the seat CHANCE");
            });
            return after;
        });
    }

    /** As {@link agon.game.Playouts#playOut}. */
    int playOut(ExecNode node, long seed, int leastPlies, int mostPlies, double[] scores) {
        return with(node, process -> {
            // Every language can hold a seed of 31 bits.
            String request = ",\"playout\":{\"seed\":" + (seed >>> 33) + ",\"least\":" + leastPlies + ",\"most\":"
                    + mostPlies + "}";
            JsonNode reply = process.ask(node, request);
            double[] means = RulesAnswer.numbers("scores", reply.path("scores"), scores.length, "seat");
            System.arraycopy(means, 0, scores, 0, scores.length);
            return Math.max(1, reply.path("plies").asInt());
        });
    }

    RulesFailure failure(ExecNode node, String problem) {
        return new RulesFailure(hello.name(), problem, node.movesFrom(0, names));
    }

    private RulesAnswer describe(RulesProcess process, ExecNode node, int details) {
        StringBuilder request = new StringBuilder();
        for (Detail detail : Detail.values()) {
            if ((details & detail.bit) != 0) {
                request.append(",\"").append(detail.word).append("\":true");
            }
        }
        return RulesAnswer.read(process.ask(node, request.toString()), details, hello, names);
    }

    /** A process that has given a wrong answer is ended, since the positions that it holds may be spoilt. */
    private <T> T with(ExecNode node, Function<RulesProcess, T> question) {
        RulesProcess process = borrow(node);
        try {
            T answer = question.apply(process);
            giveBack(process);
            return answer;
        } catch (BadInput mistake) {
            List<String> moves = new ArrayList<>(node.movesFrom(0, names));
            moves.addAll(process.movesOfFailedPlayout());
            if (process.hasReportedError()) {
                giveBack(process);
            } else {
                process.end();
            }
            throw new RulesFailure(hello.name(), String.valueOf(mistake.getMessage()), moves);
        }
    }

    /** A thread gets the process that it had last if it can, since that one holds the positions of its search. */
    private RulesProcess borrow(ExecNode node) {
        synchronized (this) {
            for (int i = idle.size() - 1; i >= 0; i--) {
                if (idle.get(i).wasLastAskedBy(Thread.currentThread())) {
                    return idle.remove(i);
                }
            }
            if (!idle.isEmpty()) {
                return idle.remove(idle.size() - 1);
            }
        }
        long began = System.nanoTime();
        RulesProcess started = start(node);
        START_UP_NANOS.get().addAndGet(System.nanoTime() - began);
        return started;
    }

    private RulesProcess start(ExecNode node) {
        changedFiles()
                .filter(file -> !fingerprinter.isWrittenData(file))
                .findAny()
                .ifPresent(file -> {
                    throw failure(
                            node,
                            file + " has changed since Agon started, so two versions of the rules would be mixed");
                });
        try {
            RulesProcess process = new RulesProcess(command, names, this::dismiss);
            process.greet();
            return process;
        } catch (BadInput unstarted) {
            throw failure(node, String.valueOf(unstarted.getMessage()));
        }
    }

    private synchronized void giveBack(RulesProcess process) {
        idle.add(process);
    }

    /** Takes a process that has long been idle out of the pool, unless it is the last, and tells whether it did. */
    private synchronized boolean dismiss(RulesProcess process) {
        return (isRetired || idle.size() > 1) && idle.remove(process);
    }

    private Stream<Path> changedFiles() {
        return digests.entrySet().stream()
                .filter(file -> !fingerprinter.digest(Path.of(file.getKey())).equals(file.getValue()))
                .map(file -> Path.of(file.getKey()));
    }
}
