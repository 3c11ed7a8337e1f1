package agon.report;

import agon.match.Entrant;
import agon.spec.Spec;
import java.util.regex.Pattern;

/** Who will read a report. The public gets no seed, command line, file path or stderr. */
public enum Audience {
    ORGANISER,
    PUBLIC;

    /** A full spec's paths are absolute, and no other value starts as they do. */
    private static final Pattern PATH = Pattern.compile("=(/|\\\\|[A-Za-z]:\\\\)[^,]*");

    public String spec(String full) {
        if (this == ORGANISER) {
            return full;
        }
        Spec spec = Spec.parse(full);
        return Entrant.Kind.of(spec) == Entrant.Kind.PROGRAM
                ? spec.name()
                : PATH.matcher(full).replaceAll("=...");
    }

    public String stderr(String tail) {
        return this == ORGANISER ? tail : "";
    }
}
