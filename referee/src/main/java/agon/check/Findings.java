package agon.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a check found, with each kind of mistake told once. */
public final class Findings {
    public enum Level {
        OK,
        /** It costs no match. */
        WARNING,
        ERROR;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One thing that was found. Its {@code kind} is a word for scripts. */
    public record Finding(Level level, String kind, String detail) {}

    private final List<Finding> all = new ArrayList<>();
    private String stderr = "";

    public List<Finding> all() {
        return List.copyOf(all);
    }

    public boolean passed() {
        return all.stream().noneMatch(finding -> finding.level() == Level.ERROR);
    }

    /** The end of what a program wrote to stderr, or an agent's stack trace. */
    public String stderr() {
        return stderr;
    }

    void add(Finding finding) {
        add(finding.level(), finding.kind(), finding.detail());
    }

    void add(Level level, String kind, String detail) {
        if (all.stream()
                .noneMatch(finding -> finding.level() == level && finding.kind().equals(kind))) {
            all.add(new Finding(level, kind, detail));
        }
    }

    void stderr(String text) {
        stderr = text;
    }
}
