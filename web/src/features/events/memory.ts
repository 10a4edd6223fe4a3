// The events in which this browser has a part, with the secret token of each part.
import * as v from "valibot";
import { byKey } from "../../core/items";
import { soundItems, stored } from "../../core/storage";

const MOST_KEPT = 100;
const HOUR_MS = 3_600_000;

const token = v.optional(v.string());
const KeptEvent = v.object({
  code: v.string(),
  title: v.string(),
  /** When it was last opened, in milliseconds since 1970. */
  at: v.number(),
  over: v.optional(v.boolean()),
  organiser: token,
  player: token,
  commentator: token,
});
export type KeptEvent = v.InferOutput<typeof KeptEvent>;

/** Latest first. */
export const keptEvents = stored<KeptEvent[]>("events", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  shape: byKey(({ code }) => code, { order: (a, b) => b.at - a.at }),
  schema: soundItems(KeptEvent),
});

export const keptEvent = (code: string): KeptEvent | undefined => keptEvents.value.find((kept) => kept.code === code);

export function keepEvent(code: string, changes: Partial<KeptEvent>): void {
  const kept = { code, title: "", at: Date.now(), ...keptEvent(code), ...changes };
  keptEvents.set([kept, ...keptEvents.value.filter((other) => other.code !== code)].slice(0, MOST_KEPT));
}

/** Of one that is kept. It writes seldom, since each write is also a save of the copy on the server. */
export function noteEvent(code: string, title: string, over: boolean): void {
  const kept = keptEvent(code);
  if (!kept || (kept.title === title && !!kept.over === over && Date.now() - kept.at < HOUR_MS)) return;
  keepEvent(code, { title, over, at: Date.now() });
}

/** The event whose calls this browser's player should hear on any screen. */
export const eventBeingPlayed = (): KeptEvent | undefined =>
  keptEvents.value.find(({ player, over, at }) => player && !over && Date.now() - at < 24 * HOUR_MS);
