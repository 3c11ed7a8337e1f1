package agon.command;

import agon.match.Entrant;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.store.Departure;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import agon.text.Plain;
import com.google.auto.service.AutoService;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code agon withdraw}. */
@AutoService(Subcommand.class)
@Command(name = "withdraw", description = "Takes an entrant out of an unfinished tournament. Its matches so far stay.")
public final class WithdrawCommand extends Subcommand {
    private record Withdrawal(long id, String withdrawn) {}

    @Parameters(index = "0", paramLabel = "ID", description = "The tournament, which may be running.")
    long id;

    @Parameters(index = "1", paramLabel = "NAME", description = "The entrant.")
    String name;

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        try (Store store = database.openExisting()) {
            Tournament tournament = store.tournaments().get(id);
            List<String> names = tournament.definition().entrants().stream()
                    .map(Entrant::name)
                    .toList();
            if (!names.contains(name)) {
                throw Names.unknown(
                        "entrant", name, names.stream().map(Plain::line).toList());
            }
            if (tournament.status() == Status.FINISHED) {
                throw new BadInput("tournament " + id + " is finished, so nobody can be withdrawn from it");
            }
            store.tournaments().depart(id, names.indexOf(name), Departure.WITHDRAWN);
            format.print(out(), new Withdrawal(id, name), () -> Plain.line(name) + " is out of tournament " + id + ".");
            return ExitCode.OK;
        }
    }
}
