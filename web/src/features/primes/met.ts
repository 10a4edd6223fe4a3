// The primes laid in the player's games, kept so that they can be offered for the list.
import * as v from "valibot";
import { stored } from "../../core/storage";
import type { GameEvent } from "../../protocol/messages";
import { listed } from "./list";

const MOST_KEPT = 100;

/** Latest first. */
const met = stored<string[]>("met", {
  version: 1,
  fallback: [],
  schema: v.array(v.pipe(v.string(), v.digits())),
});

export function noteMet(events: readonly GameEvent[]): void {
  const values = events.flatMap((event) =>
    event.type === "played" && event.kind === "prime" && event.play.number.length > 1 ? (event.play.value ?? []) : [],
  );
  const fresh = [...new Set(values)].filter((value) => !listed.value.has(value) && !met.value.includes(value));
  if (fresh.length > 0) met.set([...fresh.reverse(), ...met.value].slice(0, MOST_KEPT));
}

export const offered = (): string[] => met.value.filter((value) => !listed.value.has(value));

export const forgetMet = (): void => met.set([]);
