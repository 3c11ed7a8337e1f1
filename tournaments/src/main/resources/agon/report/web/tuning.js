// A tuning run: the spec that it found, and the path that each weight took through its range.

import { html } from "htm/preact";
import { Chart } from "report/chart.js";
import { Card } from "report/parts.js";

/** @import { Tuning } from "report/types.js" */

/** @param {{tuning: Tuning}} props */
export function TuningPath({ tuning: { spec, verdict, method, budget, weights, path } }) {
  const xs = path.map((stop) => stop.matches);
  return html`
    <${Card} title="Tuning" hint="${method}, with a budget of ${budget}">
      <div class="body"><p>${verdict}</p><pre class="tuned">${spec}</pre></div>
      <div class="weights">
        ${weights.map(
          ({ label, start, value, low, high }, i) => html`
          <div>
            <h3>${label} <small>from ${start} to ${value}</small></h3>
            <${Chart} title="The path of ${label}" xLabel="Matches" xs=${xs} height=${9} range=${[low, high]}
              lines=${[{ label, color: "accent", values: path.map((stop) => stop.weights[i]) }]} />
          </div>`,
        )}
      </div>
    <//>`;
}
