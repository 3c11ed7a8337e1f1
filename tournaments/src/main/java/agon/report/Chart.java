package agon.report;

import agon.spec.BadInput;

/** What an SVG file shows. */
public enum Chart {
    /** Each entrant's rating or score with its interval, best first. */
    STANDINGS,
    /** The same in the order of entry, which shows whether each version improved on the one before. */
    PROGRESS,
    /** An SPRT's log-likelihood ratio on its way to a bound. */
    SPRT;

    static Chart usualFor(Report report) {
        return report.section().test().isPresent() ? SPRT : STANDINGS;
    }

    /** The whole file. */
    public String draw(Report report) {
        return switch (this) {
            case STANDINGS -> new IntervalChart(report).byRank();
            case PROGRESS -> new IntervalChart(report).byEntry();
            case SPRT ->
                SprtChart.draw(
                        report,
                        report.section()
                                .test()
                                .orElseThrow(() -> new BadInput("only a tournament with sprt has an SPRT to draw")));
        };
    }
}
