package agon.command;

import agon.access.BotNames;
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
@Command(
        name = "withdraw",
        description = "Takes an entrant out of an unfinished tournament. Its finished matches still count.")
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
            List<String> names = tournament.definition().names();
            String entrant = find(names);
            if (!tournament.definition().format().allowsWithdrawal()) {
                throw new BadInput("tournament " + id + " is a "
                        + tournament.definition().format().schedule() + ", which needs all of its entrants");
            }
            if (tournament.status() == Status.FINISHED) {
                throw new BadInput("tournament " + id + " is finished, so nobody can be withdrawn from it");
            }
            store.tournaments().depart(id, names.lastIndexOf(entrant), Departure.WITHDRAWN);
            format.print(
                    out(),
                    new Withdrawal(id, entrant),
                    () -> Plain.line(entrant) + " is withdrawn from tournament " + id + ".");
            return ExitCode.OK;
        }
    }

    /** As with bots' names, letter case and spacing don't matter, unless they alone tell two entrants apart. */
    private String find(List<String> names) {
        List<String> alike = names.stream()
                .distinct()
                .filter(other -> BotNames.key(other).equals(BotNames.key(name)))
                .toList();
        if (alike.size() != 1 && !alike.contains(name)) {
            throw Names.unknown("entrant", name, names.stream().map(Plain::line).toList());
        }
        return alike.size() == 1 ? alike.get(0) : name;
    }
}
