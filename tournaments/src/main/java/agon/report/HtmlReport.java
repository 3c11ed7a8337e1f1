package agon.report;

import agon.json.Json;
import agon.text.Plain;
import java.util.List;
import java.util.Map;

/** A report as one file that needs no server and no network: its JSON, and the pages' own components to draw it. */
final class HtmlReport {
    private static final String ENTRY = Components.OWN + "file.js";

    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src data: %s; style-src %s">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>%s</title>
            <style>%s</style>
            <script type="importmap">%s</script>
            <script type="module" src="%s"></script>
            <script type="application/json" id="report">%s</script>
            </head>
            <body><noscript><pre>%s</pre></noscript></body>
            </html>
            """;

    private HtmlReport() {}

    static String render(Report report) {
        Map<String, String> modules = Components.inline(List.of(ENTRY), Components::module);
        String entry = modules.remove(ENTRY);
        String importMap = Json.write(Map.of("imports", modules));
        String styles = Components.styles();
        return PAGE.formatted(
                Components.allowing(importMap),
                Components.allowing(styles),
                Plain.html(Plain.line(report.name())),
                styles,
                importMap,
                entry,
                // With no < left in it, no name can end the script element.
                Json.write(report).replace("<", "\\u003c"),
                Plain.html(new TextReport(report, false).render()));
    }
}
