// Draws the report that the HTML file carries.

import { html, render } from "htm/preact";
import { Findings, Heading } from "report/report.js";

const report = JSON.parse(document.getElementById("report")?.textContent ?? "");

render(html`<main><${Heading} report=${report} /><${Findings} report=${report} /></main>`, document.body);
