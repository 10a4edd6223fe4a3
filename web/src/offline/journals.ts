// The offline app's stored tables. The Worker writes and reads their content; the page only keeps it.
import * as v from "valibot";
import { byKey } from "../core/items";
import { soundItems, stored } from "../core/storage";

const Journal = v.object({ key: v.string(), head: v.string(), moves: v.array(v.string()) });
type Journal = v.InferOutput<typeof Journal>;

/** The game in progress, with room for a lesson or another tab's game not to push it out. */
const KEPT = 12;

/** Latest first. */
export const journals = stored<Journal[]>("tables", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  schema: soundItems(Journal),
  shape: byKey(({ key }) => key),
});

/** A change with nothing but a key erases that journal. */
export function keepJournal(change: Pick<Journal, "key">): void {
  const others = journals.value.filter(({ key }) => key !== change.key);
  journals.set((v.is(Journal, change) ? [change, ...others] : others).slice(0, KEPT));
}
