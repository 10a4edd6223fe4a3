// The offline app's stored tables. The Worker writes and reads their content; the page only keeps it.
import { isRecord, stored } from "../core/storage";

interface Journal {
  key: string;
  head: string;
  moves: string[];
}

/** The game in progress, with room for a lesson or another tab's game not to push it out. */
const KEPT = 12;

function isJournal(data: unknown): data is Journal {
  return (
    isRecord(data) &&
    typeof data.key === "string" &&
    typeof data.head === "string" &&
    Array.isArray(data.moves) &&
    data.moves.every((move) => typeof move === "string")
  );
}

/** Latest first. */
export const journals = stored<Journal[]>("tables", {
  version: 1,
  fallback: [],
  deviceOnly: true,
  read: (data) => (Array.isArray(data) ? data.filter(isJournal) : undefined),
});

/** A change with nothing but a key erases that journal. */
export function keepJournal(change: Pick<Journal, "key">): void {
  const others = journals.value.filter(({ key }) => key !== change.key);
  journals.set((isJournal(change) ? [change, ...others] : others).slice(0, KEPT));
}
