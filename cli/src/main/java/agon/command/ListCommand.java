package agon.command;

import agon.spec.Names;
import com.google.auto.service.AutoService;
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

    @Override
    public Integer call() {
        Query.Answer answer = switch (kind.toLowerCase(Locale.ROOT)) {
            case "games" -> new Listings(catalog(), game).games();
            case "agents" -> new Listings(catalog(), game).agents();
            case "heuristics" -> new Listings(catalog(), game).heuristics();
            default -> throw Names.unknown("thing to list", kind, KINDS);
        };
        format.print(out(), answer.json(), answer.text());
        return ExitCode.OK;
    }
}
