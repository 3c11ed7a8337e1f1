package agon.feedback;

import agon.terminal.Commentary;
import agon.text.Plain;
import java.util.stream.Collectors;

/** A page of plain text that needs no script, server or network. All that is added to it stays text. */
final class HtmlPage {
    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="color-scheme" content="light dark">
            <style>
            body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
            h2 { margin-top: 2.5rem; border-bottom: 1px solid #8886 }
            pre { background: #8882; padding: .75rem; border-radius: .25rem; overflow: auto; max-height: 32rem; line-height: 1.3 }
            summary { cursor: pointer }
            </style>
            """;

    private final StringBuilder html = new StringBuilder(HEAD);

    HtmlPage(String title) {
        element("title", title);
        element("h1", title);
    }

    void section(String title) {
        element("h2", title);
    }

    void subsection(String title) {
        element("h3", title);
    }

    void paragraph(String text) {
        element("p", text);
    }

    /** Text that keeps its lines and columns, such as a table, a board or a log. Blank text is left out. */
    void block(String text) {
        if (!text.isBlank()) {
            String lines = text.stripTrailing().lines().map(Commentary::plain).collect(Collectors.joining("\n"));
            html.append("<pre>").append(Plain.html(lines)).append("</pre>\n");
        }
    }

    /** A block that stays hidden until its title is clicked. */
    void foldedBlock(String title, String text) {
        if (!text.isBlank()) {
            html.append("<details>");
            element("summary", title);
            block(text);
            html.append("</details>\n");
        }
    }

    private void element(String tag, String text) {
        html.append("<" + tag + ">").append(Plain.html(Plain.line(text))).append("</" + tag + ">\n");
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
