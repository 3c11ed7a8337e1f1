package agon.report;

import agon.json.Json;

/** The forms that a report can take. */
public enum ReportFormat {
    TABLE,
    JSON,
    CSV,
    MARKDOWN,
    HTML,
    SVG;

    /** For whom the commands write it. HTML and SVG are made to be published, so they have only what a server would show. */
    public Audience audience() {
        return this == HTML || this == SVG ? Audience.PUBLIC : Audience.ORGANISER;
    }

    /** Ends with a line break. */
    public String render(Report report) {
        return switch (this) {
            case TABLE -> new TextReport(report, false).render();
            case JSON -> Json.write(report) + "\n";
            case CSV -> CsvReport.render(report);
            case MARKDOWN -> new TextReport(report, true).render();
            case HTML -> HtmlReport.render(report);
            case SVG -> Chart.usualFor(report).draw(report);
        };
    }
}
