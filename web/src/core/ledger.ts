// How an entry stands with the copy on the server: which save it last took in, and which of its items have changed since.
// Only those are laid over the copy, so a deletion elsewhere stays, and no clock and no list of the deleted is needed.
import * as v from "valibot";
import { type Format, type Reading, unite } from "./format";
import { changedKeys, overlay } from "./items";

/** One writing of the copy: the browser that made it, and its count of them. */
export const Save = v.tuple([v.string(), v.number()]);
export type Save = v.InferOutput<typeof Save>;

export const Ledger = v.object({
  base: v.optional(Save),
  unsent: v.array(v.string()),
  /** Sent, but not yet seen in the copy. The reply may never come, and the next visit must not send them as news. */
  sending: v.optional(v.object({ save: Save, keys: v.array(v.string()) })),
});
export type Ledger = v.InferOutput<typeof Ledger>;

/** With no ledger, every item is news. */
export interface Tracked<T> {
  data: T;
  ledger?: Ledger;
}

/** An entry of the copy, and the save that last changed it. */
export type Copied<T> = Reading<T> & { save?: Save };

export const sameSave = (a?: Save, b?: Save): boolean => !!a && !!b && a[0] === b[0] && a[1] === b[1];

export const withUnsent = (ledger: Ledger | undefined, keys: readonly string[]): Ledger | undefined =>
  ledger && { ...ledger, unsent: [...new Set([...ledger.unsent, ...keys])] };

/** `saves` has each browser's last save of the copy. */
export const hasArrived = ({ sending }: Ledger, saves: Record<string, number>): boolean =>
  !!sending && saves[sending.save[0]] === sending.save[1];

/** What the result has `unsent` is what the copy lacks. */
export function takeIn<T>(
  format: Format<T>,
  { data, ledger }: Tracked<T>,
  theirs: Copied<T>,
  saves: Record<string, number>,
): Required<Tracked<T>> {
  const { base, unsent = [], sending } = ledger ?? {};
  const arrived = ledger && hasArrived(ledger, saves);
  const known = arrived ? sending?.save : base;
  // Another copy, or one that the host has put back to an earlier day, lacks items that nobody deleted.
  const related = known && theirs.save && !theirs.fault && (saves[known[0]] ?? 0) >= known[1];
  const keys = new Set(arrived ? unsent : [...unsent, ...(sending?.keys ?? [])]);
  let merged = data;
  if (!related) merged = unite(format, theirs.data, data);
  else if (!sameSave(known, theirs.save)) merged = overlay(format.shape, theirs.data, data, [...keys]);
  const news = changedKeys(format.shape, theirs.data, merged).filter((key) => !related || keys.has(key));
  return { data: merged, ledger: { base: theirs.save, unsent: news } };
}

export const hasNews = <T>({ fallback, shape }: Format<T>, { data, ledger }: Tracked<T>): boolean =>
  ledger ? ledger.unsent.length > 0 || !!ledger.sending : changedKeys(shape, fallback, data).length > 0;

export const markSent = ({ base, unsent }: Ledger, save: Save): Ledger => ({
  base,
  unsent: [],
  sending: { save, keys: unsent },
});
