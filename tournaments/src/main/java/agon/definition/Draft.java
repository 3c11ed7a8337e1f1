package agon.definition;

import agon.handin.Receipt;
import agon.roster.Roster;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Origin;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tournament as it was written, unchecked. Every value knows its place, so that a mistake can be pointed at. */
public final class Draft {
    /** Text, and its place, such as {@code cup.yaml, line 3} or {@code --rounds}. */
    public record Value(String text, String place, Origin origin) {
        <T> T read(Function<String, T> reader) {
            return BadInput.at(place, () -> reader.apply(text));
        }

        Value with(String newText) {
            return new Value(newText, place, origin);
        }

        BadInput mistake(String message) {
            return new BadInput(place + ": " + message);
        }
    }

    /** An agent, whose name is null where the user gave none. Only one that was handed in has a receipt. */
    public record Entry(
            @Nullable String name, Value spec, @Nullable Receipt receipt) {
        public Entry(@Nullable String name, Value spec) {
            this(name, spec, null);
        }

        /** Reads {@code [NAME=]SPEC}. A name has no colon, which tells its {@code =} from an option's. */
        public static Entry parse(Value value) {
            String text = value.text();
            int colon = text.indexOf(':');
            int equals = text.lastIndexOf('=', colon < 0 ? text.length() : colon);
            return equals < 0
                    ? new Entry(null, value)
                    : new Entry(text.substring(0, equals), value.with(text.substring(equals + 1)));
        }
    }

    private final Map<Key, Value> values = new EnumMap<>(Key.class);
    private final List<Entry> entries = new ArrayList<>();
    private final List<Entry> baselines = new ArrayList<>();
    private Roster students = Roster.EMPTY;

    /** Refuses a key that was given before, or that contradicts one. */
    public Draft set(Key key, Value value) {
        values.forEach((other, earlier) -> {
            if (other.excludes(key)) {
                String clash = other == key ? " is given twice" : " can't be used with " + other;
                throw value.mistake(key + clash + " (see " + earlier.place() + ")");
            }
        });
        values.put(key, value);
        return this;
    }

    /** Sets a key as if by its command-line option. */
    public Draft set(Key key, String text) {
        return set(key, new Value(text, "--" + key, Origin.HERE));
    }

    public Draft add(Entry entry) {
        return add(Key.AGENTS, entry);
    }

    /** Adds to {@link Key#AGENTS} or {@link Key#BASELINES}. */
    public Draft add(Key list, Entry entry) {
        (list == Key.BASELINES ? baselines : entries).add(entry);
        return this;
    }

    /** Adds {@code [NAME=]SPEC} as if by its command-line option. */
    public Draft add(String agent) {
        return add(Key.AGENTS, agent, Origin.HERE);
    }

    public Draft add(Key list, String agent, Origin origin) {
        String option = list == Key.BASELINES ? "-b " : "-a ";
        return add(list, Entry.parse(new Value(agent, option + BadInput.quote(agent), origin)));
    }

    /** Enters what {@code agents-from} finds under the public names of this class. It is read only if there is that key. */
    public Draft forClass(Supplier<Roster> roster) {
        students = has(Key.AGENTS_FROM) ? roster.get() : Roster.EMPTY;
        return this;
    }

    public Roster students() {
        return students;
    }

    /** A draft in which the other's values replace these, and its agents follow these. */
    public Draft overriddenBy(Draft other) {
        Draft merged = new Draft();
        values.forEach((key, value) -> {
            if (other.values.keySet().stream().noneMatch(key::excludes)) {
                merged.values.put(key, value);
            }
        });
        merged.values.putAll(other.values);
        merged.entries.addAll(entries);
        merged.entries.addAll(other.entries);
        merged.baselines.addAll(baselines);
        merged.baselines.addAll(other.baselines);
        merged.students = other.students.students().isEmpty() ? students : other.students;
        return merged;
    }

    public Optional<Value> get(Key key) {
        return Optional.ofNullable(values.get(key));
    }

    public List<Entry> entries() {
        return List.copyOf(entries);
    }

    public List<Entry> baselines() {
        return List.copyOf(baselines);
    }

    /** Whether it enters whichever bots are registered or have handed in, which only a server knows. */
    public boolean entersEveryBot() {
        return entries.stream().anyMatch(entry -> Lineup.isEveryBot(entry) || Lineup.isEverySubmitted(entry));
    }

    /** Whether it has {@code submissions: open}. */
    public boolean takesUploads() {
        List<String> choices = List.of("open", "closed");
        return read(Key.SUBMISSIONS, text -> {
                    String choice = text.toLowerCase(Locale.ROOT);
                    if (!choices.contains(choice)) {
                        throw Names.unknown("value", text, choices);
                    }
                    return choice.equals("open");
                })
                .orElse(false);
    }

    /** Whether code may be handed in while it is played, if it is a ladder. */
    public boolean takesCode() {
        return takesUploads() || has(Key.AGENTS_FROM);
    }

    boolean has(Key key) {
        return values.containsKey(key);
    }

    <T> Optional<T> read(Key key, Function<String, T> reader) {
        return get(key).map(value -> value.read(reader));
    }
}
