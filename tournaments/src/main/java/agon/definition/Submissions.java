package agon.definition;

import agon.definition.Draft.Entry;
import agon.definition.Draft.Value;
import agon.handin.ClassReader;
import agon.handin.HandIn;
import agon.process.Command;
import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import java.util.List;
import java.util.Optional;

/** The keys {@code agents-from}, {@code command}, {@code sandbox} and {@code memory}. */
public final class Submissions {
    private Submissions() {}

    /** The reader of a draft's class, if it has one. */
    public static Optional<ClassReader> reader(Draft draft) {
        Value command = draft.get(Key.COMMAND).orElse(null);
        if (command != null && !draft.has(Key.AGENTS_FROM)) {
            throw command.mistake("command is for agents-from. One program is entered as NAME: exec:COMMAND");
        }
        if (command != null && command.read(Command::split).isEmpty()) {
            throw command.mistake("command is empty");
        }
        return draft.get(Key.AGENTS_FROM)
                .map(source -> new ClassReader(
                        source.text(), source.origin(), command == null ? null : command.text(), sandbox(draft)));
    }

    /** The submissions of a draft that has {@code agents-from}, of which there must be some. */
    public static List<HandIn> of(Draft draft) {
        return reader(draft)
                .map(reader -> draft.get(Key.AGENTS_FROM).orElseThrow().read(text -> {
                    List<HandIn> found = reader.read();
                    if (found.isEmpty()) {
                        throw new BadInput("no submissions match " + BadInput.quote(text)
                                + ", which should be a zip, a folder, or like submissions/*");
                    }
                    sandbox(draft).require();
                    return found;
                }))
                .orElse(List.of());
    }

    static List<Entry> entries(Draft draft) {
        String place = draft.get(Key.AGENTS_FROM).map(Value::place).orElse("");
        return of(draft).stream()
                .map(found -> new Entry(found.name(), new Value(found.spec().toString(), place, found.origin())))
                .toList();
    }

    static Sandbox sandbox(Draft draft) {
        return new Sandbox(
                draft.read(Key.SANDBOX, Sandbox::parseMode).orElse(Sandbox.USUAL.mode()),
                draft.read(Key.MEMORY, Sandbox::parseMemory).orElse(Sandbox.USUAL.memoryBytes()));
    }
}
