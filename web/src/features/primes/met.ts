// The primes laid in the player's games, kept so that they can be offered for the list.
import * as v from "valibot";
import { soundItems, stored } from "../../core/storage";
import { undoLog } from "../../core/undo";
import type { GameEvent } from "../../protocol/messages";
import { listed } from "./list";

const MOST_KEPT = 100;

const Value = v.pipe(v.string(), v.digits());

/** Latest first. */
const met = stored<string[]>("met", {
  version: 1,
  fallback: [],
  schema: soundItems(Value),
});

export function noteMet(events: readonly GameEvent[]): void {
  const values = events.flatMap((event) =>
    event.type === "played" && event.kind === "prime" && event.play.number.length > 1 ? (event.play.value ?? []) : [],
  );
  const fresh = [...new Set(values)].filter((value) => !listed.value.has(value) && !met.value.includes(value));
  if (fresh.length > 0) met.set([...fresh.reverse(), ...met.value].slice(0, MOST_KEPT));
}

export const offered = (): string[] => met.value.filter((value) => !listed.value.has(value));

const dismissals = undoLog("met-undo", Value);

export function dismissMet(): void {
  dismissals.note({ place: "met", added: [], removed: offered() });
  met.set([]);
}

export const dismissed = (): string[] => [...new Set(dismissals.at("met").flatMap(({ removed }) => removed))];

export function recallMet(): void {
  met.set([...new Set([...met.value, ...dismissed()])]);
  dismissals.forget(...dismissals.at("met"));
}
