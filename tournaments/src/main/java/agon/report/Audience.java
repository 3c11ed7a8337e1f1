package agon.report;

import agon.match.Entrant;
import agon.match.Fault;
import agon.spec.Spec;

/** Who will read a report. The public gets no seed, command line, file path, stderr or text that a bot wrote. */
public enum Audience {
    ORGANISER,
    PUBLIC;

    public String spec(String full) {
        if (this == ORGANISER) {
            return full;
        }
        Spec spec = Spec.parse(full);
        return switch (Entrant.Kind.of(spec)) {
            case PROGRAM, AGENT -> spec.withoutPaths().toString();
            case REMOTE, HUMAN -> full;
        };
    }

    public Fault fault(Fault whole) {
        return this == ORGANISER ? whole : whole.forOthers();
    }
}
