// What a game's script gets, and what it exports.

/** A position, as a game shows it. */
export interface View {
  board?: (string | unknown[])[];
  [other: string]: unknown;
}

/** What every board is drawn from. */
export interface BoardProps {
  game: string;
  state: View;
  /** The position before the last move, and the first one. */
  before?: View;
  start?: View;
  /** Given where a person may move. While it isn't their turn, nothing is legal. */
  onMove?: (move: string) => void;
  legal?: string[];
  /** Whether arrow keys reach the board wherever the focus is. */
  ownsKeys?: boolean;
}

/** The exports of a game's script. */
export interface Drawing {
  Board?: (props: BoardProps) => unknown;
  /** What stands for each seat beside its player's name, in place of its number. */
  seatMarks?: string[];
}
