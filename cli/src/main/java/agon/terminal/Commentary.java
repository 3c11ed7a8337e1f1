package agon.terminal;

import agon.agent.Values;
import agon.game.Game;
import agon.game.State;
import agon.match.Fault;
import agon.match.Ply;
import agon.match.Replay;
import agon.match.Watcher;
import agon.spec.Numbers;
import agon.text.Plain;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Tells a match move by move, with the board after each, whether it is live or stored. */
public final class Commentary implements Watcher {
    private final Game game;
    private final List<String> players;
    private final Replay replay;
    private final PrintWriter out;
    private int plies;

    /** Begins with who is playing, and the first board. */
    public Commentary(Game game, @Nullable String position, List<String> players, PrintWriter out) {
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
        out.println(++plies + ". " + who + ": " + Plain.line(game.name(ply.move())) + remark);
        drawBoard();
    }

    @Override
    public void forfeited(Fault fault) {
        replay.forfeited(fault);
        out.println(players.get(fault.seat()) + " forfeits (" + fault.reason() + "): " + Plain.line(fault.detail()));
        fault.stderr().lines().forEach(line -> out.println("  " + Plain.line(line)));
    }

    public void ended(List<Double> scores) {
        StringJoiner result = new StringJoiner(", ", "Result: ", "");
        for (int seat = 0; seat < scores.size(); seat++) {
            result.add(players.get(seat) + " " + score(scores.get(seat)));
        }
        out.println(result);
    }

    public static String score(double score) {
        return Numbers.plain(Math.round(score * 1000) / 1000.0);
    }

    /** When chance moves next, the board is drawn after that move instead. */
    private void drawBoard() {
        if (replay.state().seat() != State.CHANCE) {
            out.println("\n" + Board.draw(game, replay.state()));
            out.flush();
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
