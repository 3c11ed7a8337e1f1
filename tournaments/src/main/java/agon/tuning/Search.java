package agon.tuning;

import agon.definition.Definition;
import agon.optimizer.Optimizer;
import agon.optimizer.Point;
import agon.result.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deals an optimizer's steps out as meetings, and tells it their results. */
final class Search {
    record Pairing(Optimizer.Duel duel, int round) {}

    private final Optimizer optimizer;
    private final Rounds rounds;
    private final Definition definition;
    private Optimizer.@Nullable Step step;
    private int roundsUsed;

    /** Of the step's meetings so far. They go round by round, so a step that is cut short is still a fair one. */
    private final List<List<Result>> results = new ArrayList<>();

    Search(Optimizer optimizer, Rounds rounds, Definition definition) {
        this.optimizer = optimizer;
        this.rounds = rounds;
        this.definition = definition;
    }

    /** The meetings that the current step still lacks. */
    List<Pairing> wanted() {
        if (step == null) {
            step = optimizer.ask();
        }
        List<Optimizer.Duel> duels = step.duels();
        List<Pairing> pairings = new ArrayList<>();
        for (int i = results.size(); i < duels.size() * step.rounds(); i++) {
            pairings.add(new Pairing(duels.get(i % duels.size()), rounds.searching(roundsUsed + i / duels.size())));
        }
        return pairings;
    }

    /** Takes the results of the first so many meetings that were wanted. */
    void played(List<List<Result>> meetings, double progress) {
        results.addAll(meetings);
        if (wanted().isEmpty()) {
            endStep(progress);
        }
    }

    /** Tells the optimizer what is known of the current step. */
    void endStep(double progress) {
        if (step == null || results.isEmpty()) {
            return;
        }
        Double[] leads = new Double[step.duels().size()];
        Arrays.fill(leads, 0.0);
        for (int i = 0; i < results.size(); i++) {
            leads[i % leads.length] += Meeting.lead(results.get(i), definition) / step.rounds();
        }
        List<Long> matches =
                results.stream().flatMap(List::stream).map(Result::match).toList();
        optimizer.tell(step, new Optimizer.Outcome(List.of(leads), matches, progress));
        roundsUsed += step.rounds();
        results.clear();
        step = null;
    }

    Point best() {
        return optimizer.best();
    }
}
