package agon.definition;

import agon.definition.Draft.Entry;
import agon.definition.Draft.Value;
import agon.match.Entrant;
import agon.spec.BadInput;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Who is entered, and under which names. */
final class Lineup {
    private static final int MAX_NAME = 200;
    private static final Spec EVERY_BOT = new Spec("remote", "*");
    private static final Pattern SCRIPT = Pattern.compile("([^/\\\\\\s\"']+)\\.[a-zA-Z]{1,5}(?=[\\s\"']|$)");

    private Lineup() {}

    /** The draft's entries, with {@code remote:*} and {@code agents-from} written out. */
    static List<Entry> expand(Draft draft, List<String> registered) {
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : draft.entries()) {
            if (!isEveryBot(entry)) {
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
        entries.addAll(Submissions.of(draft));
        return entries;
    }

    /** Whether the draft enters whoever there is, so that one entrant is an accident and not a wish for the roster. */
    static boolean isOpenEnded(Draft draft) {
        return draft.has(Key.AGENTS_FROM) || draft.entersEveryBot();
    }

    /** Each spec under a name of its own. The user's names are kept; other twins are numbered. */
    static Map<String, Value> named(List<Entry> entries, List<Entry> roster) {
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
        for (Entry entry : entries) {
            String name = entry.name();
            named.put(
                    name != null ? name.strip() : unused(entry.spec().read(Lineup::usualName), chosen, named),
                    entry.spec());
        }
        for (Entry entry : roster) {
            named.put(unused(Objects.requireNonNull(entry.name()), chosen, named), entry.spec());
        }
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

    private static String unused(String wish, Map<String, Value> chosen, Map<String, Value> named) {
        String name = wish;
        for (int twin = 2; chosen.containsKey(name) || named.containsKey(name); twin++) {
            name = wish + "#" + twin;
        }
        return name;
    }

    /** Names are public, so a program is called after its script, and not by its command line. */
    private static String usualName(String text) {
        Spec spec = Spec.parse(text);
        String name = switch (Entrant.Kind.of(spec)) {
            case REMOTE -> spec.argument();
            case PROGRAM ->
                SCRIPT.matcher(spec.argument())
                        .results()
                        .findFirst()
                        .map((MatchResult script) -> script.group(1))
                        .orElse(spec.argument().replaceAll("[\"']|\\s.*", "").replaceAll(".*[/\\\\]", ""));
            case AGENT, HUMAN -> spec.toString().replaceAll("=[.~]*/[^,]*/", "=");
        };
        return name.isBlank() ? spec.name() : name.substring(0, Math.min(name.length(), MAX_NAME));
    }
}
