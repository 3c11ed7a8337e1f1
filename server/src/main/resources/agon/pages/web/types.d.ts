// The JSON under /data, whose records in agon.live, agon.lab and agon.pages say what each field means.

import type { View } from "boards/types.js";
import type { Standing } from "report/types.js";

/**
 * What is known of one path. With neither data nor an error it is loading. With both, the data is stale: it is the
 * last that came before the error.
 */
export interface Loaded<T> {
  data?: T;
  error?: string;
  /** Whether the error is a failure that may pass, and not the server's refusal. */
  isRetrying?: boolean;
  /** While the question waits in the server's queue, how many come before it. */
  ahead?: number;
  /** While loading, the data of the path before. It is only for a placeholder that keeps the page from jumping. */
  previous?: T;
}

export interface Step {
  number: number;
  state: View;
  next: number;
  moves: string[];
  seat?: number;
  ms?: number;
  depth?: number;
  nodes?: number;
  value?: number;
  verdict?: string;
}

export interface Match {
  id: number;
  tournament: number;
  game: string;
  position?: string;
  scoring: "SHARES" | "POINTS" | "SOLVED";
  players: string[];
  versions: number[];
  scores?: number[];
  cost?: number;
  faults: { seat: number; reason: string; detail: string; step: number }[];
  plies: number;
  count: number;
  from: number;
  steps: Step[];
  withheld: boolean;
}

export interface JudgedMove {
  ply: number;
  seat: number;
  verdict: "ok" | "mistake" | "blunder";
  proved: boolean;
  judged: boolean;
  cost: number;
  comment: string;
}

export interface Review {
  moves: JudgedMove[];
  withheld: boolean;
}

export interface OwnLog {
  seats: number[];
  entries: { ply: number; seat: number; text: string }[];
}

export interface MatchLine {
  id: number;
  game: string;
  /** Of the player whose list this is, where the list knows it. */
  seat?: number;
  players: string[];
  versions: number[];
  scores: number[];
  forfeits: (string | null)[];
}

export interface Listed {
  id: number;
  name: string;
  game: string;
  status: string;
  created: number;
  entrants: number;
  matches: number;
  leaders?: Standing[];
}

export interface SitePart {
  first: number;
  last: number;
  file: string;
}

export interface Site {
  written: number;
  tournaments: Listed[];
  tables: Record<string, SitePart[]>;
}

export interface Home {
  ladders: Listed[];
  tournaments: Listed[];
  older?: number;
  bots: { name: string; isPlaying: boolean }[];
  botCount: number;
}

export interface Entry {
  id: number;
  name: string;
  player: string;
}

export interface Player {
  name: string;
  isConnected: boolean;
  entries: Entry[];
  entry?: Entry;
  record?: {
    tournament: number;
    standing: Standing;
    entrants: number;
    history: { matches: number; value: number; error: number }[];
    opponents: { name: string; rank: number; points: number; played: number }[];
  };
  forfeits: { match: number; isRated: boolean; reason: string; detail: string }[];
  recent: MatchLine[];
  unrated: MatchLine[];
}

export interface Person {
  name?: string;
  playing?: number;
  finished: MatchLine[];
}

export interface AwaitedBot {
  name: string;
  until: number;
}

export interface Named {
  name: string;
  summary: string;
}

export interface About {
  botPort: number | null;
  admitsGuests: boolean;
  mayAdminister: boolean;
  defaultGame: string;
  games: (Named & { variants: string[] })[];
}

export interface Game {
  spec: string;
  seats: number;
  scoring: Match["scoring"];
  opponents: string[];
  heuristics: Named[];
  rivals: Named[];
  features: Named[];
  formula: string;
  nodes: { choices: number[]; usual: number };
  searchers: (Named & { takesFormula: boolean; takesDepth: boolean })[];
}

export interface Position {
  state: View;
  next: number;
  legal: string[];
  features: Record<string, number>;
}

export interface Mistake {
  from: number;
  to: number;
  message: string;
  suggestion: string | null;
}

export interface Checked {
  mistake: Mistake | null;
  formula: string | null;
}

export interface Race {
  game: string;
  formula: string;
  rivals: string[];
  nodes: number;
  rounds: number;
}

export interface Entered {
  race: Race;
  secondsLeft: number;
  mayStop: boolean;
}

export interface TraceNode {
  move: string | null;
  probability: number | null;
  turn: string;
  pruned: boolean;
  hidden: number;
  label: string;
  children: TraceNode[];
}

export interface Search {
  line: string[];
  value: string;
  depth: number;
  nodes: number;
  ms: number;
  tree: TraceNode;
  cut: string | null;
}

export type Changed = { target: HTMLInputElement };
