package agon.command;

import agon.check.Findings;
import agon.text.Plain;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code check} says of one bot. */
record BotVerdict(boolean ok, List<Line> findings, String stderr) {
    record Line(String level, String kind, String detail) {}

    static BotVerdict of(Findings findings) {
        List<Line> lines = findings.all().stream()
                .map(finding -> new Line(finding.level().toString(), finding.kind(), finding.detail()))
                .toList();
        return new BotVerdict(findings.passed(), lines, findings.stderr());
    }

    String text() {
        return lines(findings) + (ok ? "The bot is ready to play." : evidence());
    }

    /** Only what is wrong, for a list of many bots. */
    String faults() {
        return lines(findings.stream()
                        .filter(line -> !line.level().equals("ok"))
                        .toList())
                + (ok ? "" : evidence());
    }

    private static String lines(List<Line> lines) {
        return lines.stream()
                .map(line -> String.format("%-8s %s%n", line.level(), Plain.line(line.detail())))
                .collect(Collectors.joining());
    }

    private String evidence() {
        String lines =
                stderr.lines().map(line -> "  " + Plain.line(line) + "\n").collect(Collectors.joining());
        return lines.isEmpty() ? "" : "Its stderr ends:\n" + lines;
    }
}
