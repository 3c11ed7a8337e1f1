package agon.definition;

import agon.definition.Draft.Entry;
import agon.definition.Draft.Value;
import agon.handin.ClassReader;
import agon.handin.Commands;
import agon.handin.HandIn;
import agon.process.Command;
import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.submission.Bundle;
import agon.submission.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The keys {@code agents-from}, {@code command}, {@code sandbox} and {@code memory}. */
public final class Submissions {
    private Submissions() {}

    /** The reader of a draft's class, if it has one. */
    public static Optional<ClassReader> reader(Draft draft) {
        Value command = draft.get(Key.COMMAND).orElse(null);
        if (command != null && !draft.takesCode()) {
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
                    return draft.students().named(found);
                }))
                .orElse(List.of());
    }

    static List<Entry> entries(Draft draft) {
        String place = draft.get(Key.AGENTS_FROM).map(Value::place).orElse("");
        return of(draft).stream()
                .map(found -> new Entry(
                        found.name(), new Value(found.spec().toString(), place, found.origin()), found.receipt()))
                .toList();
    }

    /** An upload, on a ladder's terms. It is in the cache when this returns. */
    public static Submission upload(Draft ladder, Bundle files) {
        return ladder.get(Key.COMMAND)
                .map(command -> Commands.submission(files, null, command.text(), command.origin(), sandbox(ladder)))
                .orElseGet(() -> Submission.of(files, sandbox(ladder)));
    }

    /** Refuses a ladder that could not read its folder or run its submissions. It may have none yet. */
    static void checkSources(Draft ladder) {
        reader(ladder)
                .ifPresent(reader -> ladder.get(Key.AGENTS_FROM).orElseThrow().read(text -> reader.read()));
        ladder.get(Key.COMMAND)
                .ifPresent(command -> command.read(text -> command.origin().resolve("")));
        if (ladder.takesCode()) {
            sandbox(ladder).require();
        }
    }

    /** The entries that {@code submitted:*} stands for. Each keeps its ladder's limits, but for those that the draft gives. */
    static List<Entry> entries(Draft draft, Value written, List<Submitted> submitted) {
        if (submitted.isEmpty()) {
            throw written.mistake(
                    "submitted:* enters the code that a ladder took, and nothing has been handed in for this game");
        }
        List<Entry> entries = new ArrayList<>();
        for (Submitted version : submitted) {
            Submission code = version.code().in(sandbox(draft, version.code().sandbox()));
            code.sandbox().require();
            entries.add(new Entry(version.name(), new Value(code.spec().toString(), written.place(), Origin.HERE)));
        }
        return entries;
    }

    static Sandbox sandbox(Draft draft) {
        return sandbox(draft, Sandbox.USUAL);
    }

    private static Sandbox sandbox(Draft draft, Sandbox usual) {
        draft.get(Key.SANDBOX).ifPresent(mode -> {
            if (mode.origin().folder() == null && !mode.read(Sandbox::parseMode).equals(Sandbox.USUAL.mode())) {
                throw mode.mistake("the sandbox can't be changed over the network");
            }
        });
        return new Sandbox(
                draft.read(Key.SANDBOX, Sandbox::parseMode).orElse(usual.mode()),
                draft.read(Key.MEMORY, Sandbox::parseMemory).orElse(usual.memoryBytes()));
    }
}
