// The JSON of agon.report.Report, whose Java records say what each field means.

export interface Standing {
  rank: number;
  name: string;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  meanScore?: number;
  msPerMove: number;
  elo?: number;
  eloLow?: number;
  eloHigh?: number;
  group?: number;
  meanScoreLow?: number;
  meanScoreHigh?: number;
  reached?: Record<string, number>;
  quantiles?: number[];
  solved?: number;
  meanMoves?: number;
  meanCost?: number;
  meanNodes?: number;
  meanMs?: number;
  beatsNext?: number;
  settled: boolean;
  provisional?: boolean;
  counted?: number;
  meanDepth?: number;
  budget?: string;
  spec?: string;
  stage?: string;
  /** These two are copied here from a Swiss's own list. */
  points?: number;
  byes?: number;
  version?: number;
  departure?: string;
  detail?: string;
  peakMemoryMb?: number;
}

export interface Sprt {
  elo0: number;
  elo1: number;
  pairs: number[];
  llr: number;
  lower: number;
  upper: number;
  verdict: string;
  path: { round: number; llr: number }[];
}

export interface Tuning {
  spec: string;
  verdict: string;
  method: string;
  budget: string;
  weights: { label: string; start: number; low: number; high: number; value: number }[];
  path: { matches: number; weights: number[] }[];
}

export interface Tie {
  stage: string;
  players: string[];
  points: number[];
  winner?: string;
  decidedBy?: string;
}

export interface Crosstable {
  points: number[][];
  played: number[][];
}

export interface Forfeit {
  name: string;
  reason: string;
  count: number;
  match: number;
  detail?: string;
  stderr?: string;
}

export interface Report {
  id: number;
  name: string;
  game: string;
  schedule: string;
  status: string;
  matches: number;
  planned: number;
  seed?: number;
  anchor?: { name: string; elo: number };
  entrants: string[];
  standings: Standing[];
  adversaries?: Standing[];
  sprt?: Sprt;
  tuning?: Tuning;
  ties?: Tie[];
  swiss?: { name: string; points: number; byes: number }[];
  crosstable?: Crosstable;
  firstSeatElo?: number;
  forfeits: Forfeit[];
  warnings: string[];
  remarks: string[];
}

/** Where the parts of a report lead. A report in a file has nowhere to lead, and so has none. */
export interface Links {
  player(name: string): string;
  pairing(name: string, opponent: string): string;
  match(id: number): string;
}

/** What the reader has chosen to see, such as a block of the crosstable. A page keeps it in its address. */
export interface Query {
  values: Record<string, string | undefined>;
  change(changes: Record<string, string | undefined>): void;
}
