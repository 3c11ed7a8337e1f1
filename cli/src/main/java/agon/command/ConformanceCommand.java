package agon.command;

import agon.spec.Spec;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code agon conformance}. */
@AutoService(Subcommand.class)
@Command(
        name = "conformance",
        description = "Tests a game's code for mistakes that would mislead the referee or a search.")
public final class ConformanceCommand extends Subcommand {
    @Option(
            names = {"-g", "--game"},
            required = true,
            paramLabel = "SPEC",
            description = "The game, which is required. If you give no options, its variants are tested too.")
    String spec = "";

    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public Integer call() {
        Spec asked = Spec.parse(spec);
        List<String> specs = new ArrayList<>(List.of(spec));
        if (asked.argument().isEmpty()) {
            specs.addAll(catalog().games().types().get(asked.name()).variants());
        }
        List<RulesVerdict> verdicts =
                specs.stream().map(game -> RulesVerdict.of(catalog(), game)).toList();
        format.print(
                out(), verdicts, () -> verdicts.stream().map(RulesVerdict::text).collect(Collectors.joining("\n")));
        return verdicts.stream().allMatch(RulesVerdict::ok) ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
