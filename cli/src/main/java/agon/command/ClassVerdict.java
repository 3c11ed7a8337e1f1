package agon.command;

import agon.check.Checker;
import agon.game.Game;
import agon.match.Entrant;
import agon.text.Plain;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** What {@code check} says of a whole class. */
record ClassVerdict(boolean ok, List<Row> submissions) {
    record Row(String name, @JsonUnwrapped BotVerdict verdict) {}

    /** Checks as many at once as there are cores, so that none is late for want of one. */
    static ClassVerdict of(Game game, List<Entrant> entrants) throws InterruptedException {
        ExecutorService checkers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<Future<Row>> checks = entrants.stream()
                    .map(entrant -> checkers.submit(
                            () -> new Row(entrant.name(), BotVerdict.of(new Checker(game, entrant).program()))))
                    .toList();
            List<Row> rows = new ArrayList<>();
            for (Future<Row> check : checks) {
                rows.add(check.get());
            }
            return new ClassVerdict(rows.stream().allMatch(row -> row.verdict().ok()), rows);
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } finally {
            checkers.shutdownNow();
        }
    }

    String text() {
        StringBuilder text = new StringBuilder();
        for (Row row : submissions) {
            text.append(String.format("%-8s %s%n", row.verdict().ok() ? "ok" : "broken", Plain.line(row.name())));
            text.append(row.verdict().faults().indent(4));
        }
        long ready = submissions.stream().filter(row -> row.verdict().ok()).count();
        return text + "Ready to play: " + ready + " of " + submissions.size() + ".";
    }
}
