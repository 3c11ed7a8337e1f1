// The JSON of agon.pages.ClassData and agon.upload.VersionView, which say what each field means.

import type { Standing } from "report/types.js";
import type { MatchLine } from "../types.js";

export interface Course {
  id: number;
  name: string;
  game: string;
  takesUploads: boolean;
  until?: string;
}

export interface Version {
  id: number;
  version: number;
  submitted: string;
  fingerprint: string;
  state: "waiting" | "working" | "broken";
  log: string;
  test?: number;
  queued?: number;
}

export interface Own {
  name: string;
  isAdmin: boolean;
  versions: Version[];
  standings: Record<number, Standing>;
  opponents: string[];
  lost: MatchLine[];
  tests: MatchLine[];
  forfeits: { match: number; reason: string; detail: string; stderr: string }[];
}

export interface Member {
  name: string;
  token: "active" | "revoked" | "none";
  version?: number;
  submitted?: string;
  state?: Version["state"];
  problem?: string;
  standing?: Standing;
}

/** What a private page gets once its token is accepted. */
export interface SignedIn<T> {
  course: Course;
  data: T;
  bearer: string;
  refresh: () => void;
  tools: unknown;
}
