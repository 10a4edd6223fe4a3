// The drill queries of docs/protocol.md.
import type { Factoring, Play, Preview, Rank } from "../../protocol/messages";

export const DRILLS = ["primes", "lookalikes", "checks", "quadruplets", "largest", "composites"] as const;
export type Drill = (typeof DRILLS)[number];

export interface Question {
  ask:
    | "which_is_prime"
    | "which_is_composite"
    | "which_is_quadruplet"
    | "which_divides"
    | "largest_prime"
    | "composite";
  choices?: Play[];
  number?: Play;
  divisors?: number[];
  hand?: Rank[];
  cards?: number;
}

export interface Fact {
  value: string;
  factoring?: Factoring;
  shortcut?: { test: number; terms: number[]; total: number; divisors: number[] };
}

export interface Marking {
  mark: string;
  facts: Fact[];
  larger: Fact[];
  right?: number;
  model?: Play;
  fault?: Preview;
}
