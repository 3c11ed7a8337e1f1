package agon.load;

import agon.agent.Catalog;
import agon.agent.Eval;
import agon.clock.TimeControl;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Setup;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.store.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A legal 2048 match that is longer than a quick agent lasts, found by a beam search that also chooses the spawns. */
final class LongMatch {
    private static final Spec JUDGE = Spec.parse("greedy:eval=snake");
    private static final int BEAM = 24;

    /** A move and those that led to it. */
    private record Line(@Nullable Line before, Ply last) {}

    private record Branch(@Nullable Line line, State state, double value) {}

    private LongMatch() {}

    /** Returns its ID. */
    static long store(Store store, Catalog catalog, int slides) {
        Game game = catalog.game("2048");
        Eval eval = new Eval(game, catalog);
        Evaluator judge =
                eval.prepare(Settings.read(JUDGE, eval.options(), Origin.HERE)).get();
        List<Branch> beam = List.of(new Branch(null, game.start(), 0));
        for (int ply = 0; ply < 2 + 2 * slides; ply++) {
            beam = extend(beam, game, judge);
        }
        List<Ply> plies = new ArrayList<>();
        for (Line line = beam.get(0).line(); line != null; line = line.before()) {
            plies.add(line.last());
        }
        Collections.reverse(plies);
        Entrant lucky = new Entrant("lucky", JUDGE, Origin.HERE, TimeControl.NONE);
        Setup setup =
                new Setup(store.matches().reserve(1), game, null, List.of(), 1, OptionalLong.empty(), List.of(lucky));
        MatchRecord record = new MatchRecord(plies, List.of(beam.get(0).state().score(0)), List.of(), 0, 0);
        store.writer().saveUnrated(setup, record).toCompletableFuture().join();
        return setup.id();
    }

    /** Every spawn of a 2, or the best of all slides. */
    private static List<Branch> extend(List<Branch> beam, Game game, Evaluator judge) {
        long began = System.nanoTime();
        boolean isSpawn = beam.get(0).state().seat() == State.CHANCE;
        Map<Long, Branch> next = new HashMap<>();
        for (Branch branch : beam) {
            for (int move : Moves.legal(game, branch.state())) {
                if (!game.name(move).startsWith("4")) {
                    State state = branch.state().copy();
                    state.play(move);
                    double value = isSpawn ? 0 : judge.value(state, 0);
                    Ply ply = isSpawn
                            ? Ply.given(move)
                            : new Ply(move, 0, System.nanoTime() - began, 1, value, next.size());
                    next.putIfAbsent(state.key(), new Branch(new Line(branch.line(), ply), state, value));
                }
            }
        }
        return next.values().stream()
                .sorted(Comparator.comparingDouble(branch -> -branch.value()))
                .limit(isSpawn ? next.size() : BEAM)
                .toList();
    }
}
