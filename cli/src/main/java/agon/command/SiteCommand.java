package agon.command;

import agon.pages.StaticSite;
import agon.pages.StaticSite.Published;
import agon.spec.BadInput;
import agon.store.Store;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code agon site}. */
@AutoService(Subcommand.class)
@Command(name = "site", description = "Writes the public pages, replays included, as files for any web host.")
public final class SiteCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "The folder. An earlier site in it is replaced.")
    Path folder;

    @Parameters(index = "1..*", paramLabel = "ID", description = "The tournaments to publish (default: all).")
    List<Long> ids = new ArrayList<>();

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() throws IOException {
        try (Store store = database.openExisting()) {
            if (Files.exists(folder) && database.file.toRealPath().startsWith(folder.toRealPath())) {
                throw new BadInput(folder + " holds the database, which must not be published. Name another folder");
            }
            Published site = StaticSite.write(store, catalog(), ids, folder);
            if (site.withheld() > 0) {
                err().println("Replays left out because a remote bot may yet play from the same opening: "
                        + site.withheld() + ". Write the site again when its tournament has ended.");
            }
            if (site.unreadable() > 0) {
                err().println("Replays left out because their game's file or --plugin is missing or has changed: "
                        + site.unreadable() + ".");
            }
            format.print(out(), site, () -> summary(site));
            return ExitCode.OK;
        }
    }

    private String summary(Published site) {
        return String.format(
                Locale.ROOT,
                "Wrote %s. Tournaments: %,d. Matches: %,d. Files: %,d, with %.1f MB.",
                folder.resolve("index.html"),
                site.tournaments(),
                site.matches(),
                site.files(),
                site.bytes() / 1e6);
    }
}
