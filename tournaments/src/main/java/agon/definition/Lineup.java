package agon.definition;

import agon.definition.Draft.Entry;
import agon.definition.Draft.Value;
import agon.match.Entrant;
import agon.process.Command;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Who is entered, and under which names. */
final class Lineup {
    private static final int MAX_NAME = 200;
    private static final Spec EVERY_BOT = new Spec("remote", "*");
    private static final Spec EVERY_SUBMITTED = new Spec("submitted", "*");
    private static final Pattern SCRIPT = Pattern.compile("(?s)(?:.*[/\\\\\\s])?([^=/\\\\\\s]+)\\.([a-zA-Z]{1,5})");
    private static final Pattern CODE = Pattern.compile("py|[cm]?js|ts|jar|java|sh|rb|pl|php|lua|go|exe|cmd|bat");

    private Lineup() {}

    /** The draft's entries, with {@code remote:*} and {@code submitted:*} written out. */
    static List<Entry> expand(Draft draft, List<String> registered, List<Submitted> submitted) {
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : draft.entries()) {
            if (isEverySubmitted(entry)) {
                entries.addAll(Submissions.entries(draft, entry.spec(), submitted));
            } else if (!isEveryBot(entry)) {
                entries.add(entry);
            } else if (registered.isEmpty()) {
                throw entry.spec()
                        .mistake("remote:* enters the registered bots, and there are none. Register them with"
                                + " 'agon bots add', and give it the server's --db");
            } else {
                registered.forEach(
                        bot -> entries.add(new Entry(bot, entry.spec().with("remote:" + bot))));
            }
        }
        return entries;
    }

    /** Whether the draft enters whoever there is, so that one entrant is an accident and not a wish for the bundled agents. */
    static boolean isOpenEnded(Draft draft) {
        return draft.has(Key.AGENTS_FROM) || draft.entersEveryBot();
    }

    /** Each spec under a name of its own. The user's names are kept; other twins are numbered. */
    static Map<String, Value> named(List<Entry> entries, List<Entry> bundled) {
        Map<String, Value> chosen = new HashMap<>();
        for (Entry entry : entries) {
            String name = entry.name();
            Value twin =
                    name == null ? null : chosen.put(entry.spec().with(name).read(Lineup::checkedName), entry.spec());
            if (name != null && twin != null) {
                throw entry.spec()
                        .mistake("two agents are called " + BadInput.quote(name) + " (see " + twin.place() + ")");
            }
        }
        Map<String, Value> named = new LinkedHashMap<>();
        Predicate<String> isTaken = name -> chosen.containsKey(name) || named.containsKey(name);
        for (Entry entry : entries) {
            String name = entry.name();
            named.put(
                    name != null
                            ? name.strip()
                            : unused(
                                    entry.spec()
                                            .read(text ->
                                                    usualName(text, entry.spec().origin())),
                                    isTaken),
                    entry.spec());
        }
        for (Entry entry : bundled) {
            named.put(unused(Objects.requireNonNull(entry.name()), isTaken), entry.spec());
        }
        return named;
    }

    /** The entries that are to join these entrants, each under a name of its own. */
    static Map<String, Value> newcomers(List<Entrant> entered, List<Entry> more) {
        Set<String> taken = entered.stream().map(Entrant::name).collect(Collectors.toSet());
        List<Entry> entries = new ArrayList<>();
        for (Entrant entrant : entered) {
            entries.add(
                    new Entry(entrant.name(), new Value(entrant.spec().toString(), "'agon report'", entrant.origin())));
        }
        entries.addAll(more);
        Map<String, Value> named = named(entries, List.of());
        named.keySet().removeAll(taken);
        return named;
    }

    static String checkedName(String name) {
        if (name.isBlank() || name.length() > MAX_NAME) {
            throw new BadInput("a name should have from 1 to " + MAX_NAME + " characters");
        }
        return name.strip();
    }

    static boolean isEveryBot(Entry entry) {
        return entry.spec().read(Spec::parse).equals(EVERY_BOT);
    }

    static boolean isEverySubmitted(Entry entry) {
        return entry.spec().read(Spec::parse).equals(EVERY_SUBMITTED);
    }

    static String unused(String wish, Predicate<String> isTaken) {
        String name = wish;
        for (int twin = 2; isTaken.test(name); twin++) {
            name = wish + "#" + twin;
        }
        return name;
    }

    /** Names are public, so they have no folder, and nothing of a command line but the name of its script. */
    private static String usualName(String text, Origin origin) {
        Spec spec = Spec.parse(text);
        String name = switch (Entrant.Kind.of(spec)) {
            case REMOTE -> spec.argument();
            case PROGRAM -> programName(Command.split(spec.argument()), origin);
            case AGENT, HUMAN -> withoutFolders(spec, origin);
        };
        return name.isBlank() ? spec.name() : name.substring(0, Math.min(name.length(), MAX_NAME));
    }

    /** A key or a host can look like a file's name, so a script must be a file or be named like code. */
    private static String programName(List<String> words, Origin origin) {
        for (String word : words) {
            Matcher script = SCRIPT.matcher(word);
            if (script.matches()
                    && (isFile(word, origin) || CODE.matcher(script.group(2)).matches())) {
                return script.group(1);
            }
        }
        return words.isEmpty() ? "" : fileName(words.get(0));
    }

    /** A slash may also divide in a formula, so only a value that names a file is cut. */
    private static String withoutFolders(Spec spec, Origin origin) {
        String name = spec.toString();
        for (String value : spec.options().values()) {
            name = isFile(value, origin) ? name.replace(value, fileName(value)) : name;
        }
        return name;
    }

    private static boolean isFile(String path, Origin origin) {
        return origin.folder() != null
                && (new File(path).isAbsolute() || new File(origin.resolve("").toFile(), path).exists());
    }

    private static String fileName(String path) {
        return path.replaceFirst("(?s).*[/\\\\]", "");
    }
}
