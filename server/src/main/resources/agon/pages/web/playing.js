// Matches in progress, each as a small board that leads to it.

import { html } from "htm/preact";
import { whole } from "report/figures.js";
import { Card } from "report/parts.js";
import { url } from "./address.js";
import { Board, SeatName } from "./boards/board.js";
import { useLive } from "./server.js";

/** @import { Match } from "./types.js" */

/** @param {{tournament?: number}} props */
export function Playing({ tournament }) {
  /** @type {{count: number, matches: Match[]} | undefined} */
  const playing = useLive(url("/playing", { tournament })).data;
  if (!playing?.count) {
    return null;
  }
  return html`
    <${Card} title="In play" hint=${playing.count > playing.matches.length ? `${whole(playing.count)} matches` : ""}>
      <div class="miniatures body">
        ${playing.matches.map(
          ({ id, game, players, steps }) => html`
          <a key=${id} href="/matches/${id}" aria-label="Watch ${players.join(" against ")}">
            <${Board} game=${game} state=${steps[0].state} />
            ${players.map((name, seat) => html`<${SeatName} game=${game} seat=${seat} name=${name} />`)}
          </a>`,
        )}
      </div>
    <//>`;
}
