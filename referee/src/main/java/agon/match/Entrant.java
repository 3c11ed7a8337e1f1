package agon.match;

import agon.clock.TimeControl;
import agon.spec.Origin;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import org.jspecify.annotations.Nullable;

/**
 * Who fills a seat. It is plain data, so that it can be stored, or sent to another machine.
 *
 * @param spec in full
 * @param origin for a program, the folder that it runs in
 * @param version null unless it was handed in
 */
public record Entrant(
        String name,
        Spec spec,
        Origin origin,
        TimeControl time,
        @Nullable Version version) {

    public Entrant(String name, Spec spec, Origin origin, TimeControl time) {
        this(name, spec, origin, time, null);
    }

    /** Where an entrant's moves come from. */
    public enum Kind {
        AGENT,
        PROGRAM,
        REMOTE,
        HUMAN;

        public static Kind of(Spec spec) {
            return switch (spec.name()) {
                case "exec", "submission" -> PROGRAM;
                case "remote" -> REMOTE;
                case "human" -> HUMAN;
                default -> AGENT;
            };
        }
    }

    /** A game's rules as an entrant, since their files are found and compared as a program's are. */
    public static Entrant of(RulesCommand rules) {
        return new Entrant(rules.name(), rules.program(), new Origin(rules.folder()), TimeControl.NONE);
    }

    public Kind kind() {
        return Kind.of(spec);
    }

    /** Whether it is a program that Agon keeps a copy of and builds, and not one that runs where the user has it. */
    public boolean isSubmission() {
        return spec.name().equals("submission");
    }

    /** The seat of a guest in an unrated match. Its spec names no bot, since anyone may have had its name. */
    public Entrant asGuest() {
        return new Entrant(name, new Spec("remote", ""), origin, time);
    }

    public boolean isGuest() {
        return kind() == Kind.REMOTE && spec.argument().isEmpty();
    }

    public Entrant with(Version handedIn) {
        return new Entrant(name, spec, origin, time, handedIn);
    }

    /** The number of its version, or 0 if it has none. */
    public int versionNumber() {
        return version == null ? 0 : version.number();
    }
}
