// Merges a copy with this browser's entries, and makes the next one.
import * as v from "valibot";
import { readEntry } from "../../core/format";
import { overlay } from "../../core/items";
import { type Copied, hasArrived, hasNews, markSent, Save, sameSave, takeIn } from "../../core/ledger";
import { putAside, type Stored, stored } from "../../core/storage";
import type { Copy } from "./copyClient";
import { belongsToDevice, copiedEntries } from "./kinds";

/** `last` names this storage in the copy and counts its saves. It is unset until the storage first meets a copy. */
export const standing = stored<{ last?: Save; erased?: boolean }>("copy", {
  version: 1,
  fallback: {},
  deviceOnly: true,
  schema: v.object({ last: v.optional(Save), erased: v.optional(v.boolean()) }),
});

export function lastSave(): Save {
  const { data } = standing.refresh();
  const last = data.last ?? [crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "", 0];
  if (!data.last) standing.set({ ...data, last });
  return last;
}

export const exists = (copy: Copy): boolean => Object.keys(copy.saves).length > 0;

const saveOf = (saved: unknown) => (v.is(v.object({ save: Save }), saved) ? saved.save : undefined);

export function entryOf(copy: Copy, { name, format }: Stored<unknown>): Copied<unknown> {
  const saved = copy.entries[name];
  return saved === undefined ? { data: format.fallback } : { ...readEntry(format, saved), save: saveOf(saved) };
}

export interface Merged {
  /** Some entry is from a newer version, and was left alone. */
  newer: boolean;
  /** The copy with this browser's news, which is marked as sent. Unset if the copy lacks nothing. */
  next?: Copy;
}

export function mergeCopy(copy: Copy): Merged {
  const storageIsNew = !standing.refresh().data.last;
  const [device, count] = lastSave();
  const save: Save = [device, Math.max(count, copy.saves[device] ?? 0) + 1];
  const news: Copy["entries"] = {};
  let newer = false;
  for (const entry of copiedEntries()) {
    const { name, format } = entry;
    const mine = entry.refresh();
    const unchanged = name in copy.entries ? sameSave(mine.ledger?.base, saveOf(copy.entries[name])) : !mine.ledger;
    if (unchanged && !hasNews(format, mine)) continue;
    const theirs = entryOf(copy, entry);
    newer ||= theirs.fault === "newer";
    if (theirs.fault === "newer" || (theirs.fault && !putAside(name, JSON.stringify(copy.entries[name])))) continue;

    const { data: merged, ledger } = takeIn(format, mine, theirs, copy.saves);
    const apart = belongsToDevice(entry) && !storageIsNew;
    const data = apart ? mine.data : merged;
    if (ledger.unsent.length === 0 && !theirs.fault) entry.keep({ data, ledger });
    else {
      const sending = apart ? overlay(format.shape, theirs.data, mine.data, ledger.unsent) : merged;
      news[name] = { version: format.version, data: sending, save };
      entry.keep({ data, ledger: markSent(ledger, save) });
    }
  }
  if (Object.keys(news).length === 0 && exists(copy)) return { newer };
  standing.set({ ...standing.value, last: save });
  return { newer, next: { saves: { ...copy.saves, [device]: save[1] }, entries: { ...copy.entries, ...news } } };
}

/** Clears from the ledgers what this copy, just saved, has carried. */
export function acknowledge({ saves }: Copy): void {
  for (const entry of copiedEntries()) {
    const { data, ledger } = entry.refresh();
    if (ledger?.sending && hasArrived(ledger, saves))
      entry.keep({ data, ledger: { base: ledger.sending.save, unsent: ledger.unsent } });
  }
}

/** With no copy to tell, there is no need to note what changes. */
export function dropLedgers(): void {
  for (const entry of copiedEntries()) {
    const { data, ledger } = entry.refresh();
    if (ledger) entry.keep({ data });
  }
}
