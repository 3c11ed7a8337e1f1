package agon.command;

import com.google.auto.service.AutoService;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** {@code agon completion}. */
@AutoService(Subcommand.class)
@Command(name = "completion", description = "Prints tab completion for bash and zsh: source <(agon completion)")
public final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        out().print(AutoComplete.bash("agon", command.root().commandLine()));
        return ExitCode.OK;
    }
}
