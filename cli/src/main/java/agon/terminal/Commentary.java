package agon.terminal;

import agon.agent.Values;
import agon.game.Game;
import agon.game.State;
import agon.match.Fault;
import agon.match.LogEntry;
import agon.match.Ply;
import agon.match.Replay;
import agon.match.Watcher;
import agon.spec.Numbers;
import agon.text.Plain;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Tells a match move by move, with the board after each, whether it is live or stored. */
public final class Commentary implements Watcher {
    /** More than a forfeit keeps of stderr. */
    private static final int REMEMBERED = 8192;

    private final Game game;
    private final List<String> players;
    private final Replay replay;
    private final PrintWriter out;
    private final int skipped;

    /** Entries of the log that wait for their moves. */
    private final Queue<LogEntry> waiting = new ArrayDeque<>();

    /** The end of what each seat has written, which its forfeit need not repeat. */
    private final Map<Integer, String> shown = new HashMap<>();

    private int plies;

    /** Begins with who is playing, and the board after the first {@code skipped} moves, which are not told. */
    public Commentary(Game game, @Nullable String position, List<String> players, int skipped, PrintWriter out) {
        this.skipped = skipped;
        this.game = game;
        this.players = players.stream().map(Plain::line).toList();
        this.replay = new Replay(game, position);
        this.out = out;
        out.println(Plain.line(game.spec().toString()));
        for (int seat = 0; seat < players.size(); seat++) {
            out.println("Seat " + seat + ": " + this.players.get(seat));
        }
        drawBoard();
    }

    @Override
    public void moved(Ply ply) {
        int seat = replay.state().seat();
        String who = seat == State.CHANCE ? "chance" : players.get(seat);
        String remark = ply.seat() != Ply.NOBODY ? effort(ply) : seat == State.CHANCE ? "" : " (not its choice)";
        replay.moved(ply);
        if (++plies > skipped) {
            out.println(plies + ". " + who + ": " + Plain.line(game.name(ply.move())) + remark);
        }
        drawBoard();
        showLog();
    }

    @Override
    public void forfeited(Fault fault) {
        replay.forfeited(fault);
        out.println(players.get(fault.seat()) + " forfeits (" + fault.reason() + "): " + Plain.line(fault.detail()));
        String logged = shown.getOrDefault(fault.seat(), "");
        fault.stderr()
                .lines()
                .filter(line -> !logged.contains(line.stripTrailing()))
                .forEach(line -> out.println("  " + plain(line)));
    }

    /** An entry may come ahead of its time, and is then shown just before its move. */
    @Override
    public void logged(LogEntry entry) {
        waiting.add(entry);
        showLog();
    }

    public void ended(List<Double> scores) {
        StringJoiner result = new StringJoiner(", ", "Result: ", "");
        for (int seat = 0; seat < scores.size(); seat++) {
            result.add(players.get(seat) + " " + score(scores.get(seat)));
        }
        Double cost = replay.cost();
        out.println(result + (cost == null ? "" : ", at a cost of " + Numbers.plain(cost)));
    }

    /** A line of a log, safe for a terminal. Stack traces are indented with tabs. */
    public static String plain(String line) {
        return Plain.line(line.replace("\t", "    "));
    }

    public static String score(double score) {
        return Numbers.plain(Math.round(score * 1000) / 1000.0);
    }

    /** When chance moves next, the board is drawn after that move instead. */
    private void drawBoard() {
        if (plies >= skipped && replay.state().seat() != State.CHANCE) {
            out.println("\n" + Board.draw(game, replay.state()));
            out.flush();
        }
    }

    private void showLog() {
        while (!waiting.isEmpty() && waiting.element().ply() <= plies) {
            LogEntry entry = waiting.remove();
            if (entry.ply() >= skipped) {
                entry.text().lines().forEach(line -> out.println(players.get(entry.seat()) + " | " + plain(line)));
                String all = shown.getOrDefault(entry.seat(), "") + entry.text();
                shown.put(entry.seat(), all.substring(Math.max(0, all.length() - REMEMBERED)));
                out.flush();
            }
        }
    }

    private static String effort(Ply ply) {
        StringJoiner effort = new StringJoiner(", ", " (", ")");
        effort.add(String.format(Locale.ROOT, "%.1f ms", ply.nanos() / 1e6));
        if (ply.depth() > 0) {
            effort.add("depth " + ply.depth());
        }
        if (!Double.isNaN(ply.value())) {
            effort.add("value " + Values.describe(ply.value()));
        }
        return effort.toString();
    }
}
