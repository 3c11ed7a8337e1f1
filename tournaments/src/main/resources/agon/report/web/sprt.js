// A sequential test: the log-likelihood ratio on its way to one of its bounds.

import { html } from "htm/preact";
import { Chart, Legend } from "report/chart.js";
import { fixed, whole } from "report/figures.js";
import { Card, Figures } from "report/parts.js";

/** @import { Sprt } from "report/types.js" */

/** @param {{test: Sprt, isRunning: boolean}} props */
export function SprtPath({ test, isRunning }) {
  const path = [{ round: 0, llr: 0 }, ...test.path];
  const lines = [
    { label: "Log-likelihood ratio", color: "accent", values: path.map((point) => point.llr) },
    {
      label: `H1: a lead of more than ${test.elo0} Elo`,
      color: "good",
      dash: [8, 4],
      values: path.map(() => test.upper),
    },
    {
      label: `H0: a lead of less than ${test.elo1} Elo`,
      color: "bad",
      dash: [2, 4],
      values: path.map(() => test.lower),
    },
  ];
  const figures = [
    ["Verdict", isRunning && test.verdict === "inconclusive" ? "none yet" : test.verdict],
    ["LLR", fixed(test.llr, 2)],
    ["Bounds", `${fixed(test.lower, 2)}, ${fixed(test.upper, 2)}`],
    ["Rounds scoring 0, ½, 1, 1½, 2", test.pairs.map(whole).join(" · ")],
  ];
  return html`
    <${Card} title="SPRT" hint="The test stops when the path meets a bound">
      <${Figures} items=${figures} />
      <${Chart} title="The ratio after each round" xLabel="Rounds" xs=${path.map(({ round }) => round)}
        lines=${lines} />
      <${Legend} lines=${lines} />
    <//>`;
}
