package agon.ntuple;

import agon.agent.Heuristic;
import agon.agent.Heuristics;
import agon.game.Evaluator;
import agon.game.Game;
import agon.game.Scoring;
import agon.spec.AbstractNamed;
import agon.spec.BadInput;
import agon.spec.Option;
import agon.spec.Settings;
import agon.train.Trainer;
import com.google.auto.service.AutoService;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** {@code ntuple}, for every game but a puzzle. A network is loaded when it is first asked for, and then shared. */
@AutoService(Heuristics.class)
public final class NetworkHeuristic extends AbstractNamed implements Heuristics, Heuristic {
    /** One may take over 100 MB, so one that no agent uses any more may be dropped. */
    private static final Map<Object, SoftReference<Network>> LOADED = new HashMap<>();

    public NetworkHeuristic() {
        super("ntuple", "What an n-tuple network expects, after learning from self-play in 'agon train'.");
    }

    @Override
    public List<Heuristic> of(Game game) {
        return game.traits().scoring() == Scoring.SOLVED ? List.of() : List.of(this);
    }

    @Override
    public List<Option<?>> options() {
        return List.of(Trainer.WEIGHTS);
    }

    @Override
    public boolean needsFile(Game game) {
        return NetworkDesigns.of(game).bundled().isEmpty();
    }

    @Override
    public Supplier<Evaluator> prepare(Game game, Settings settings) {
        NetworkDesign design = NetworkDesigns.of(game);
        Network network = settings.find(Trainer.WEIGHTS)
                .map(path -> shared(
                        List.of(
                                design.file(),
                                path,
                                path.toFile().lastModified(),
                                path.toFile().length()),
                        () -> design.file().read(path)))
                .or(() -> design.bundled().map(reader -> shared(design.file(), reader)))
                .orElseThrow(() -> new BadInput("ntuple has no bundled network for " + design.game()
                        + ": make one with 'agon train --game ...', and add weights=FILE"));
        return design.evaluators(network);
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
}
