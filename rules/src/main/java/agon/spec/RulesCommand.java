package agon.spec;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The full spec of a game whose rules are a program, such as {@code exec:python3 rules.py # nim (shares) in /home/ada}.
 * The folder makes it mean the same from anywhere. The name and scoring let the game be shown and rated without being run.
 *
 * @param program {@code exec:} and the command line
 */
public record RulesCommand(Spec program, String name, String scoring, Path folder) {
    public static final String EXEC = "exec";

    private static final Pattern FORM =
            Pattern.compile("(?s)(.*) # ([\\w-]+) \\((\\w+)\\) in ((?:/|(?:[A-Za-z]:)?\\\\)[^\0]*)");

    /** It is empty for any other spec. */
    public static Optional<RulesCommand> of(Spec spec) {
        if (!spec.name().equals(EXEC)) {
            return Optional.empty();
        }
        Matcher parts = FORM.matcher(spec.argument());
        return parts.matches()
                ? Optional.of(new RulesCommand(
                        new Spec(EXEC, parts.group(1)), parts.group(2), parts.group(3), Path.of(parts.group(4))))
                : Optional.empty();
    }

    public Spec spec() {
        return new Spec(EXEC, program.argument() + " # " + name + " (" + scoring + ") in " + folder);
    }
}
