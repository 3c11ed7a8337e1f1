package agon.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * {@code name} or {@code name:argument}. The argument is usually {@code key=value,key=value}, but stays raw text until
 * asked for, since {@code exec:} holds a command line there.
 */
public record Spec(String name, String argument) {
    public static final int MAX_LENGTH = 16_384;

    /** A spec in full has absolute paths, and no other value starts as they do. */
    private static final Pattern PATH_OPTION = Pattern.compile("(?s)([^=]*=)\\s*([A-Za-z]:)?[/\\\\].*");

    public static Spec parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInput("a spec may have at most " + MAX_LENGTH + " characters, not " + text.length());
        }
        int colon = text.indexOf(':');
        String name = (colon < 0 ? text : text.substring(0, colon)).strip().toLowerCase(Locale.ROOT);
        if (name.isEmpty()) {
            throw new BadInput(BadInput.quote(text) + " has no name: write name or name:key=value");
        }
        return new Spec(name, colon < 0 ? "" : text.substring(colon + 1).strip());
    }

    public static Spec of(String name, Map<String, String> options) {
        return new Spec(
                name,
                options.entrySet().stream()
                        .map(option -> option.getKey() + "=" + option.getValue())
                        .collect(Collectors.joining(",")));
    }

    /** The options in the order written. Keys are in lower case; values are as typed. */
    public Map<String, String> options() {
        Map<String, String> options = new LinkedHashMap<>();
        for (String part : parts()) {
            int equals = part.indexOf('=');
            if (equals <= 0 || equals == part.length() - 1) {
                throw new BadInput("in " + BadInput.quote(toString()) + ", " + BadInput.quote(part)
                        + " should have the form key=value");
            }
            String key = part.substring(0, equals).strip().toLowerCase(Locale.ROOT);
            if (options.put(key, part.substring(equals + 1).strip()) != null) {
                throw new BadInput("in " + BadInput.quote(toString()) + ", " + BadInput.quote(key) + " is given twice");
            }
        }
        return options;
    }

    /** This spec with one option set or replaced. */
    public Spec with(String key, String value) {
        Map<String, String> options = options();
        options.put(key, value);
        return of(name, options);
    }

    /** This full spec as strangers may see it, with {@code ...} in place of each path, and a game's name for its command. */
    public Spec withoutPaths() {
        if (name.equals(RulesCommand.EXEC)) {
            return new Spec(RulesCommand.of(this).map(RulesCommand::name).orElse(name), "");
        } else if (!argument.contains("/") && !argument.contains("\\")) {
            return this;
        }
        return new Spec(
                name,
                parts().stream()
                        .map(part -> PATH_OPTION.matcher(part).replaceFirst("$1..."))
                        .collect(Collectors.joining(",")));
    }

    /** Splits at commas, except those inside parentheses, which belong to a formula. */
    private List<String> parts() {
        List<String> parts = new ArrayList<>();
        int open = 0;
        int from = 0;
        for (int i = 0; i < argument.length(); i++) {
            char next = argument.charAt(i);
            if (next == '(') {
                open++;
            } else if (next == ')' && open > 0) {
                open--;
            } else if (next == ',' && open == 0) {
                parts.add(argument.substring(from, i).strip());
                from = i + 1;
            }
        }
        parts.add(argument.substring(from).strip());
        parts.removeIf(String::isEmpty);
        return parts;
    }

    @Override
    public String toString() {
        return argument.isEmpty() ? name : name + ":" + argument;
    }
}
