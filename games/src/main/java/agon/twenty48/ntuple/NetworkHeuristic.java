package agon.twenty48.ntuple;

import agon.agent.CodedHeuristic;
import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.champion.Champions;
import agon.game.Evaluator;
import agon.game.Game;
import agon.spec.InputFiles;
import agon.spec.Settings;
import agon.train.Trainer;
import agon.twenty48.Boards;
import agon.twenty48.Twenty48;
import com.google.auto.service.AutoService;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code ntuple}, which is also 2048's champion. A network is loaded when it is first asked for, and then shared. */
@AutoService({Heuristics.class, Champions.class})
public final class NetworkHeuristic implements Heuristics, Champions {
    private static final String BUNDLED = "2048.ntuple";
    private static final Heuristic HEURISTIC = new CodedHeuristic(
            "ntuple",
            "How many more slides a trained n-tuple network expects the game to last.",
            List.of(Trainer.WEIGHTS),
            NetworkHeuristic::prepare);

    /** Each takes 135 MB, so one that no agent uses any more may be dropped. */
    private static final Map<Object, SoftReference<Network>> LOADED = new HashMap<>();

    @Override
    public List<Heuristic> of(Game game) {
        return game instanceof Twenty48 ? List.of(HEURISTIC) : List.of();
    }

    /** The cutoff is lower than usual so that a long time for a move still buys depth. */
    @Override
    public Optional<String> spec(Game game) {
        boolean suits = game instanceof Twenty48 && game.traits().chance();
        return suits ? Optional.of("expectimax:eval=ntuple,cutoff=0.00001") : Optional.empty();
    }

    private static Supplier<Evaluator> prepare(Game game, Settings settings) {
        Network network = settings.find(Trainer.WEIGHTS)
                .map(NetworkHeuristic::fromFile)
                .orElseGet(() -> shared(BUNDLED, NetworkHeuristic::readBundled));
        Boards.prepare();
        BoardAbstraction.prepare();
        return () -> new NetworkEvaluator(network);
    }

    private static Network fromFile(Path file) {
        Object version =
                List.of(file, file.toFile().lastModified(), file.toFile().length());
        return shared(version, () -> NetworkFile.FORMAT.read(file, NetworkFile::decode));
    }

    private static synchronized Network shared(Object source, Supplier<Network> reader) {
        SoftReference<Network> kept = LOADED.get(source);
        Network network = kept == null ? null : kept.get();
        if (network == null) {
            network = reader.get();
            LOADED.put(source, new SoftReference<>(network));
        }
        return network;
    }

    private static Network readBundled() {
        return InputFiles.bundled(
                        NetworkHeuristic.class, BUNDLED, in -> NetworkFile.decode(NetworkFile.FORMAT.body(in)))
                .orElseThrow();
    }
}
