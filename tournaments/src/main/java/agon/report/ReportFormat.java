package agon.report;

import agon.json.Json;

/** The forms that a report can take. */
public enum ReportFormat {
    TABLE,
    JSON,
    CSV,
    MARKDOWN,
    HTML;

    /** For whom the commands write it. An HTML file is made to be published, so it has only what a server would show. */
    public Audience audience() {
        return this == HTML ? Audience.PUBLIC : Audience.ORGANISER;
    }

    /** Ends with a line break. */
    public String render(Report report) {
        return switch (this) {
            case TABLE -> new TextReport(report, false).render();
            case JSON -> Json.write(report) + "\n";
            case CSV -> CsvReport.render(report);
            case MARKDOWN -> new TextReport(report, true).render();
            case HTML -> HtmlReport.render(report);
        };
    }
}
