package agon.match;

import agon.clock.TimeControl;
import agon.spec.Origin;
import agon.spec.Spec;

/**
 * Who fills a seat. It is plain data, so that it can be stored, or sent to another machine.
 *
 * @param spec in full
 * @param origin for a program, the folder that it runs in
 */
public record Entrant(String name, Spec spec, Origin origin, TimeControl time) {

    /** Where an entrant's moves come from. */
    public enum Kind {
        AGENT,
        PROGRAM,
        REMOTE,
        HUMAN;

        public static Kind of(Spec spec) {
            return switch (spec.name()) {
                case "exec" -> PROGRAM;
                case "remote" -> REMOTE;
                case "human" -> HUMAN;
                default -> AGENT;
            };
        }
    }

    public Kind kind() {
        return Kind.of(spec);
    }
}
