package agon.command;

import agon.conformance.Conformance;
import agon.conformance.Conformance.Violation;
import agon.spec.Spec;
import agon.text.Plain;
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
        description = "Tests that a game keeps the rules that the referee and the searches rely on.")
public final class ConformanceCommand extends Subcommand {
    record Verdict(String game, List<Violation> violations) {
        String text() {
            StringBuilder text = new StringBuilder(game + (violations.isEmpty() ? " conforms." : " does not conform."));
            for (Violation violation : violations) {
                String position = violation.position() == null ? "" : " --position " + violation.position();
                String moves = violation.moves().isEmpty() ? "" : " --moves " + String.join(",", violation.moves());
                text.append("\n  ").append(Plain.line(violation.requirement() + ": " + violation.problem()));
                text.append("\n    at ").append(Plain.line("--game " + game + position + moves));
            }
            return text.toString();
        }
    }

    @Option(
            names = {"-g", "--game"},
            required = true,
            paramLabel = "SPEC",
            description = "The game. A name with no options also stands for the variants that the game lists.")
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
        List<Verdict> verdicts = specs.stream()
                .map(catalog()::game)
                .map(game -> new Verdict(game.spec().toString(), Conformance.check(game)))
                .toList();
        format.print(out(), verdicts, () -> verdicts.stream().map(Verdict::text).collect(Collectors.joining("\n")));
        return verdicts.stream().allMatch(verdict -> verdict.violations().isEmpty()) ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
