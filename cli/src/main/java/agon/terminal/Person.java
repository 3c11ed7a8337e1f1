package agon.terminal;

import agon.game.Game;
import agon.game.Moves;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Reason;
import agon.match.Seat;
import agon.match.Step.Turn;
import agon.spec.BadInput;
import agon.text.Plain;
import agon.thread.Daemons;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A seat filled by someone at the terminal, who has no clock and may try again after a typing mistake. */
public final class Person implements Player {
    private final BufferedReader keyboard;
    private final PrintWriter prompts;
    private @Nullable Seat seat;

    public Person(BufferedReader keyboard, PrintWriter prompts) {
        this.keyboard = keyboard;
        this.prompts = prompts;
    }

    @Override
    public void start(Seat given) {
        seat = given;
    }

    @Override
    public void ask(Turn turn) {
        Seat mine = Objects.requireNonNull(seat);
        Daemons.start("keyboard", () -> {
            try {
                answer(mine, turn);
            } catch (IOException unreadable) {
                mine.abort(unreadable);
            }
        });
    }

    @Override
    public void end(MatchRecord record) {}

    @Override
    public void abandon() {}

    private void answer(Seat mine, Turn turn) throws IOException {
        Game game = mine.setup().game();
        List<String> legal = Moves.names(game, Moves.legal(game, turn.state()));
        long asked = System.nanoTime();
        while (true) {
            prompts.print(
                    Plain.line(mine.entrant().name() + " to move (" + String.join(" ", legal)) + ", or resign): ");
            prompts.flush();
            String line = keyboard.readLine();
            String typed = line == null ? "resign" : line.strip().toLowerCase(Locale.ROOT);
            if (typed.equals("resign") || typed.equals("quit")) {
                mine.forfeit(Reason.RESIGN, "resigned", "");
                return;
            }
            List<String> meant = legal.stream()
                    .filter(name -> !typed.isEmpty() && name.startsWith(typed))
                    .toList();
            try {
                int move = Moves.parseLegal(game, turn.state(), meant.size() == 1 ? meant.get(0) : typed);
                mine.move(move, System.nanoTime() - asked, 0, Double.NaN, 0);
                return;
            } catch (BadInput slip) {
                prompts.println(BadInput.quote(typed) + " is not a legal move.");
            }
        }
    }
}
