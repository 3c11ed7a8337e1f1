package agon.command;

import agon.store.Backup;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code agon backup}. */
@AutoService(Subcommand.class)
@Command(name = "backup", description = "Copies the database safely, even while it is in use.")
public final class BackupCommand extends Subcommand {
    private record Copy(String file, long bytes) {}

    @Parameters(paramLabel = "FILE", description = "A new file, which then works as --db.")
    Path file;

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() throws IOException {
        Backup.write(database.file, file);
        format.print(
                out(),
                new Copy(file.toString(), Files.size(file)),
                () -> "Copied " + database.file + " to " + file + ".");
        return ExitCode.OK;
    }
}
