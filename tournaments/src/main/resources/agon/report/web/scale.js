// Plots that live in a column of a table: one axis in its head, and one track in each row.

import { html } from "htm/preact";
import { brief } from "report/figures.js";

/** @import { ComponentChildren } from "preact" */

const MOST_TICKS = 7;

export class Scale {
  /**
   * Just wide enough for the values, with ticks at round numbers.
   * @param {number[]} values
   * @param {boolean} arePowers whether they are the logarithms of what is labelled
   */
  constructor(values, arePowers = false) {
    const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
    const high = values.reduce((a, b) => Math.max(a, b), low + 1);
    const rough = Math.max((high - low) / MOST_TICKS, arePowers ? 1 : 0);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
    const first = Math.ceil(low / step);
    const count = values.length === 0 ? 0 : Math.floor(high / step) - first + 1;
    this.ticks = Array.from({ length: count }, (_, i) => (first + i) * step);
    this.labels = this.ticks.map((tick) => brief(arePowers ? 10 ** tick : tick));
    this.low = low;
    this.span = high - low;
  }

  /** The style of something that reaches from one value to another. @param {number} from */
  place(from, to = from) {
    return { left: `${(100 * (from - this.low)) / this.span}%`, width: `${(100 * (to - from)) / this.span}%` };
  }
}

/** @param {{scale: Scale, label: string}} props */
export function Axis({ scale, label }) {
  return html`
    <th class="plot" aria-label=${label}>
      <div class="axis" aria-hidden="true">
        ${scale.ticks.map((tick, i) => html`<span style=${scale.place(tick)}>${scale.labels[i]}</span>`)}
      </div>
    </th>`;
}

/** @param {{scale: Scale, label: string, children: ComponentChildren}} props */
export function Track({ scale, label, children }) {
  return html`
    <td class="plot">
      <div class="track" role="img" aria-label=${label} title=${label}>
        ${scale.ticks.map((tick) => html`<i class=${tick === 0 ? "rule zero" : "rule"} style=${scale.place(tick)} />`)}
        ${children}
      </div>
    </td>`;
}
