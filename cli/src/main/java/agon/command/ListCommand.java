package agon.command;

import agon.definition.Definition;
import agon.spec.Names;
import agon.store.Store;
import agon.store.Tournament;
import agon.text.Table;
import com.google.auto.service.AutoService;
import java.nio.file.Files;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@AutoService(Subcommand.class)
@Command(name = "list", description = "Lists the games, agents, heuristics or stored tournaments.")
public final class ListCommand extends Subcommand {
    private static final List<String> KINDS = List.of("games", "agents", "heuristics", "tournaments");

    @Parameters(paramLabel = "KIND", description = "games, agents, heuristics or tournaments.")
    String kind = "";

    @Option(
            names = {"-g", "--game"},
            paramLabel = "SPEC",
            description = "Only what applies to this game.")
    @Nullable
    String game;

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    DatabaseOption database = new DatabaseOption();

    record Entry(
            long id,
            String name,
            String game,
            String schedule,
            String status,
            int agents,
            long matches,
            String created) {
        static Entry of(Tournament tournament) {
            Definition definition = tournament.definition();
            return new Entry(
                    tournament.id(),
                    definition.name(),
                    definition.game(),
                    definition.format().schedule(),
                    tournament.status().toString(),
                    definition.entrants().size(),
                    tournament.played(),
                    tournament.created().truncatedTo(ChronoUnit.SECONDS).toString());
        }
    }

    @Override
    public Integer call() {
        Query.Answer answer = switch (kind.toLowerCase(Locale.ROOT)) {
            case "games" -> new Listings(catalog(), game).games();
            case "agents" -> new Listings(catalog(), game).agents();
            case "heuristics" -> new Listings(catalog(), game).heuristics();
            case "tournaments" -> tournaments();
            default -> throw Names.unknown("thing to list", kind, KINDS);
        };
        format.print(out(), answer.json(), answer.text());
        return ExitCode.OK;
    }

    private Query.Answer tournaments() {
        List<Entry> entries = new ArrayList<>();
        if (Files.exists(database.file)) {
            try (Store store = database.openExisting()) {
                store.tournaments().all().forEach(tournament -> entries.add(Entry.of(tournament)));
            }
        }
        if (game != null) {
            String wanted = catalog().game(game).spec().toString();
            entries.removeIf(entry -> !entry.game().equals(wanted));
        }
        Table table = new Table("ID", "Name", "Game", "Status", "Agents", "Matches", "Created");
        entries.forEach(entry -> table.row(
                String.valueOf(entry.id()),
                entry.name(),
                entry.game(),
                entry.status(),
                String.valueOf(entry.agents()),
                String.valueOf(entry.matches()),
                entry.created()));
        return new Query.Answer(
                entries, () -> entries.isEmpty() ? "There are none in " + database.file + "." : table.text());
    }
}
