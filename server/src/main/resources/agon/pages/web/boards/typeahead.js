// Moves that are typed faster than the server answers.

import { useLayoutEffect, useRef } from "htm/preact";

/** @import { BoardProps } from "./types.js" */

/**
 * Gives a function that makes a move now, or else keeps it for the next turn, when it is dropped if it isn't legal.
 * A key that is held down must not pile up moves, so its repeats are never kept.
 *
 * @param {BoardProps} props
 * @param {(move: string) => void} [onIllegal]
 * @returns {(move: string, isRepeat?: boolean) => void}
 */
export function useTypeAhead({ legal = [], onMove }, onIllegal) {
  const waiting = useRef(/** @type {string[]} */ ([])).current;
  if (!onMove) waiting.length = 0;
  let isOpen = legal.length > 0;
  function playNext() {
    while (isOpen && waiting.length > 0) {
      const [move] = waiting.splice(0, 1);
      isOpen = !legal.includes(move);
      (isOpen ? onIllegal : onMove)?.(move);
    }
  }
  useLayoutEffect(playNext);
  return (move, isRepeat) => {
    if (isOpen || !isRepeat) waiting.push(move);
    playNext();
  };
}
