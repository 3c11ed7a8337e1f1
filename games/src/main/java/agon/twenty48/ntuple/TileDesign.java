package agon.twenty48.ntuple;

import agon.game.Evaluator;
import agon.game.Game;
import agon.ntuple.Network;
import agon.ntuple.NetworkDesign;
import agon.ntuple.NetworkFile;
import agon.ntuple.Weights;
import agon.spec.BadInput;
import agon.spec.InputFiles;
import agon.train.FileFormat;
import agon.twenty48.Boards;
import com.google.auto.service.AutoService;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** 2048's own network, which reads packed boards. */
@AutoService(NetworkDesign.class)
public final class TileDesign implements NetworkDesign {
    static final NetworkFile FILE = new NetworkFile(new FileFormat("2048 network", 1), TileTuples.WEIGHTS, "");

    /** How many slides an unseen board is thought to last. */
    private static final int OPTIMISM = 900;

    @Override
    public String game() {
        return "2048";
    }

    @Override
    public NetworkFile file() {
        return FILE;
    }

    @Override
    public String agent() {
        return "expectimax:eval=ntuple,depth=2";
    }

    @Override
    public String measure() {
        return "Mean score";
    }

    @Override
    public Weights untrained(Game game, Optional<Integer> optimism) {
        if (game.hasAdversary()) {
            throw new BadInput("ntuple learns from random tiles, and can't be trained against an adversary");
        }
        return new Weights(TileTuples.WEIGHTS, optimism.orElse(OPTIMISM));
    }

    @Override
    public LongUnaryOperator selfPlay(Weights weights) {
        return new TileSelfPlay(weights)::learnFromGame;
    }

    @Override
    public Supplier<Evaluator> evaluators(Network network) {
        Boards.prepare();
        BoardAbstraction.prepare();
        return () -> new TileEvaluator(network);
    }

    @Override
    public Optional<Supplier<Network>> bundled() {
        return Optional.of(() -> InputFiles.bundled(
                        TileDesign.class,
                        "2048.ntuple",
                        in -> FILE.decode(FILE.format().body(in)))
                .orElseThrow());
    }
}
