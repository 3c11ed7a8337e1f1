package agon.command;

import agon.exchange.ExportLine;
import agon.game.Game;
import agon.match.Ply;
import agon.match.Replay;
import agon.report.Audience;
import agon.spec.BadInput;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.terminal.Commentary;
import com.google.auto.service.AutoService;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code agon replay}. */
@AutoService(Subcommand.class)
@Command(name = "replay", description = "Shows a stored match move by move, with what each player said of its search.")
public final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "MATCH", description = "The match's number, as 'agon export' gives it.")
    long id;

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        StoredMatch match;
        try (Store store = database.openExisting()) {
            match = store.matches().find(id).orElseThrow(() -> new BadInput(database.file + " has no match " + id));
        }
        if (format.isJson()) {
            out().println(new ExportLine(Audience.ORGANISER, true).of(match));
            return ExitCode.OK;
        }
        Game game = catalog().game(match.game());
        List<Ply> plies = match.plies().stream().map(ply -> ply.in(game)).toList();
        Commentary commentary = new Commentary(game, match.position(), match.players(), out());
        Replay.tell(plies, match.faults(), commentary);
        commentary.ended(match.scores());
        return ExitCode.OK;
    }
}
