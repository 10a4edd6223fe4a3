// The puzzle queries of docs/protocol.md.
import type { Play, Preview, Rank } from "../../protocol/messages";

export interface Position {
  rules: string;
  hand: string;
  opponent: string;
  field?: string;
  reversed: boolean;
  seen: string;
}

export interface Exchange {
  play: Play;
  fate: string;
  draws: boolean;
  penalty?: number;
  answer?: Play;
  needs?: Rank[];
}

export interface Puzzle {
  grade?: number;
  position: Position;
  field?: Play;
  stock: number;
  solution: Exchange[];
}

export interface PlanCheck {
  outcome: "sure" | "unfinished" | "illegal" | "refuted" | "unknown";
  plays: Play[];
  hand: Rank[];
  reversed: boolean;
  story: Exchange[];
  fault?: Preview;
}
