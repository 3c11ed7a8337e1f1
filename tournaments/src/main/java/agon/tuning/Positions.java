package agon.tuning;

import agon.agent.Catalog;
import agon.agent.Eval;
import agon.agent.Values;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.match.Ply;
import agon.optimizer.Point;
import agon.optimizer.Regression;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.store.Matches;
import agon.store.StoredMatch;
import agon.store.StoredPly;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The positions of stored matches, from every seat's side, with how each match ended for that seat. */
final class Positions implements Regression.Examples {
    /** The oldest make way. More would slow each fit, and hardly move a dozen weights. */
    private static final int MOST = 40_000;

    private record Example(State state, int seat, double result) {}

    private final Matches matches;
    private final Template template;
    private final Game game;
    private final Catalog catalog;
    private final Deque<Example> examples = new ArrayDeque<>();

    Positions(Matches matches, Tuning tuning, Game game, Catalog catalog) {
        this.matches = matches;
        this.template = tuning.template();
        this.game = game;
        this.catalog = catalog;
        if (tuning.source() != null) {
            matches.each(tuning.source(), this::add);
        }
    }

    @Override
    public void add(List<Long> ids) {
        ids.forEach(id -> add(matches.find(id).orElseThrow()));
    }

    @Override
    public double[] values(Point weights) {
        Spec spec = template.fill(weights);
        var options = catalog.agentType(spec.name()).options(game, catalog);
        Evaluator evaluator = new Eval(game, catalog)
                .prepare(Settings.read(spec, options, Origin.HERE))
                .get();
        return examples.stream()
                .mapToDouble(example -> evaluator.value(example.state(), example.seat()))
                .map(value -> Double.isFinite(value) ? Values.bounded(value) : 0)
                .toArray();
    }

    @Override
    public double[] results() {
        return examples.stream().mapToDouble(Example::result).toArray();
    }

    @Override
    public double[] turns() {
        return examples.stream()
                .mapToDouble(example -> example.state().seat() == example.seat() ? 1 : -1)
                .toArray();
    }

    /** A forfeit says nothing of the positions before it. */
    private void add(StoredMatch match) {
        if (!match.faults().isEmpty()) {
            return;
        }
        Values values = new Values(game);
        double highest = Collections.max(match.scores());
        State state = Moves.reach(game, match.position(), List.of());
        for (StoredPly ply : match.plies()) {
            State position = state.copy();
            for (int seat = 0; seat < game.seats() && ply.seat() != Ply.NOBODY; seat++) {
                double result =
                        match.scores().get(seat) < highest ? 0 : 1.0 / Collections.frequency(match.scores(), highest);
                if (!values.isSettled(position, seat)) {
                    examples.add(new Example(position, seat, result));
                }
            }
            state.play(Moves.parseLegal(game, state, ply.move()));
        }
        while (examples.size() > MOST) {
            examples.remove();
        }
    }
}
