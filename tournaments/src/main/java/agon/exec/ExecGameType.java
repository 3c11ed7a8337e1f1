package agon.exec;

import agon.game.AbstractGameType;
import agon.game.Game;
import agon.game.GameType;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Origin;
import agon.spec.RulesCommand;
import agon.spec.Settings;
import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code exec:COMMAND}. */
@AutoService(GameType.class)
public final class ExecGameType extends AbstractGameType {
    /** By folder and command. A game has processes, so every reader of its spec gets the same one. */
    private static final Map<List<Object>, ExecGame> STARTED = new HashMap<>();

    public ExecGameType() {
        super(RulesCommand.EXEC, "Your own game, whose rules are a program, as in exec:python3 rules.py.");
    }

    @Override
    public Game create(Settings settings) {
        return create(settings.spec(), settings.origin());
    }

    @Override
    public Game create(Spec spec, Origin origin) {
        Optional<RulesCommand> full = RulesCommand.of(spec);
        // An origin on the network refuses this, whichever folder the spec names.
        Path folder =
                origin.resolve(full.map(stored -> stored.folder().toString()).orElse(""));
        Spec program = full.map(RulesCommand::program).orElse(spec);
        if (program.argument().isEmpty()) {
            throw new BadInput("exec: needs a command, as in exec:python3 rules.py");
        }
        synchronized (STARTED) {
            List<Object> key = List.of(folder, program);
            ExecGame known = STARTED.get(key);
            if (known != null && known.pool().isCurrent()) {
                return known;
            } else if (known != null) {
                known.pool().retire();
            }
            ExecGame game = start(program, folder);
            STARTED.put(key, game);
            return game;
        }
    }

    private static ExecGame start(Spec program, Path folder) {
        RulesPool pool = new RulesPool(program, folder);
        try {
            RulesHello hello = pool.hello();
            ExecGame game = new ExecGame(
                    new RulesCommand(program, hello.name(), Names.of(hello.scoring()), folder).spec(), pool);
            game.tryOut();
            pool.noteFiles();
            return game;
        } catch (RuntimeException broken) {
            pool.retire();
            throw broken;
        }
    }
}
