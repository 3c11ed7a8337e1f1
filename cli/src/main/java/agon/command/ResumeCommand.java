package agon.command;

import agon.definition.Definition;
import agon.store.Store;
import com.google.auto.service.AutoService;
import picocli.CommandLine.Command;

/** {@code agon resume}. */
@AutoService(Subcommand.class)
@Command(name = "resume", description = "Finishes an interrupted tournament by playing its missing matches.")
public final class ResumeCommand extends ContinuingCommand {
    @Override
    Definition wanted(Definition stored, Store store) {
        return stored;
    }
}
