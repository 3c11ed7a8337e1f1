// Line charts, drawn by uPlot in the colours of the current theme.

import { html, useLayoutEffect, useRef } from "htm/preact";
import { brief } from "report/figures.js";
import uPlot from "uplot";

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {(number | null)[]} values one for each x
 * @property {string} color the name of a variable of the theme
 * @property {number[]} [dash] so that lines differ by more than colour
 * @property {boolean} [isEdge] of a band, which is shaded between the first two such lines
 *
 * @typedef {object} Props
 * @property {string} title what the chart shows, for those who can't see it
 * @property {string} [xLabel]
 * @property {number[]} xs whole numbers, in order
 * @property {Line[]} lines
 * @property {number} [height] in rem
 * @property {[number, number]} [range] of the values, where it shouldn't just fit them
 * @property {number} [marker] an x to draw a rule at
 * @property {(x: number) => void} [onPick]
 */

const WHOLE_STEPS = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();

/** @param {Props} props */
export function Chart(props) {
  const { title, xs, lines, marker, xLabel } = props;
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const plot = useRef(/** @type {uPlot | null} */ (null));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (holder.current);
    const chart = (plot.current = create(element, () => latest.current));
    const resizes = new ResizeObserver(() => chart.setSize({ width: element.clientWidth, height: chart.height }));
    const repaint = () => chart.redraw(false);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    resizes.observe(element);
    scheme.addEventListener("change", repaint);
    addEventListener("themechange", repaint);
    return () => {
      resizes.disconnect();
      scheme.removeEventListener("change", repaint);
      removeEventListener("themechange", repaint);
      chart.destroy();
    };
  }, [lines.length]);

  useLayoutEffect(() => plot.current?.setData([xs, ...lines.map((line) => line.values)]), [xs, lines]);

  // The marker is an element over the canvas, so that moving it redraws nothing.
  useLayoutEffect(() => {
    const share = ((marker ?? 0) - xs[0]) / (xs[xs.length - 1] - xs[0] || 1);
    plot.current?.over.style.setProperty("--marker", marker === undefined ? "none" : "block");
    plot.current?.over.style.setProperty("--marker-at", `${100 * Math.max(0, Math.min(share, 1))}%`);
  });

  return html`
    <figure class="chart">
      <div ref=${holder} role="img" aria-label=${title} />
      ${xLabel && html`<figcaption>${xLabel}</figcaption>`}
    </figure>`;
}

/** @type {(element: HTMLElement, props: () => Props) => uPlot} */
function create(element, props) {
  const { lines, range, height = 14 } = props();
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** A canvas knows no variables, so the page resolves them. @param {string} name */
  const color = (name) => () => {
    element.style.color = `var(--${name})`;
    return getComputedStyle(element).color;
  };
  /** @type {uPlot.Axis} */
  const axis = {
    stroke: color("muted"),
    font: `${Math.round(0.75 * rem)}px ${getComputedStyle(element).fontFamily}`,
    grid: { stroke: color("line"), width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map(brief),
  };
  const edge = lines.findIndex((line) => line.isEdge) + 1;
  const chart = new uPlot(
    {
      width: element.clientWidth,
      height: height * rem,
      padding: [0.5 * rem, rem, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: { x: { time: false }, y: range ? { range } : {} },
      axes: [
        { ...axis, size: 1.6 * rem, incrs: WHOLE_STEPS, grid: { show: false } },
        { ...axis, size: 3.2 * rem, space: 1.6 * rem },
      ],
      series: [
        {},
        ...lines.map((line) => ({
          label: line.label,
          stroke: color(line.color),
          width: line.isEdge ? 0.01 : 2,
          dash: line.dash,
          spanGaps: true,
          points: { show: false },
        })),
      ],
      bands: edge > 0 ? [{ series: [edge + 1, edge], fill: color("accent-wash") }] : [],
    },
    [[], ...lines.map(() => [])],
    element,
  );
  chart.over.addEventListener("click", (event) => props().onPick?.(Math.round(chart.posToVal(event.offsetX, "x"))));
  return chart;
}

/** @param {{lines: Pick<Line, "label" | "color" | "dash">[]}} props */
export function Legend({ lines }) {
  return html`
    <ul class="legend">
      ${lines.map(
        ({ label, color, dash }) => html`
        <li>
          <svg viewBox="0 0 28 4" aria-hidden="true" style=${{ stroke: `var(--${color})` }}>
            <path d="M0 2h28" stroke-dasharray=${dash?.join(" ")} />
          </svg>
          <bdi>${label}</bdi>
        </li>`,
      )}
    </ul>`;
}
