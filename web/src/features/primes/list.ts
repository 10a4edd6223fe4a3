// The player's own list of primes and composites, and what it is used for.
import { computed } from "@preact/signals";
import * as v from "valibot";
import { byKey, byParts } from "../../core/items";
import { soundItems, stored } from "../../core/storage";
import { ListEntry, type Settings } from "../../protocol/messages";

/** The host's limit on a `repertoire`. */
export const MOST_LIST_BYTES = 40_000;

export const USES = ["hints", "review", "drills", "bot"] as const;
export type Use = (typeof USES)[number];

const textOf = (entries: readonly ListEntry[]) => entries.map(({ text }) => text).join(" ");

const byValue = (a: ListEntry, b: ListEntry) => a.value.length - b.value.length || (a.value < b.value ? -1 : 1);

const saved = stored<{ entries: ListEntry[]; uses: Use[] }>("primes", {
  version: 1,
  fallback: { entries: [], uses: [] },
  schema: v.object({ entries: soundItems(ListEntry), uses: soundItems(v.picklist(USES)) }),
  shape: byParts({ entries: byKey<ListEntry>(({ value }) => value, { order: byValue }), uses: byKey<Use>(String) }),
});

export const entries = computed(() => saved.value.entries);
export const listed = computed(() => new Map(entries.value.map((entry) => [entry.value, entry])));
const text = computed(() => textOf(entries.value));

/** Adding stops at the limit, but two lists that were merged may pass it. */
export const isOverLimit = (): boolean => text.value.length > MOST_LIST_BYTES;

export const fits = (list: readonly ListEntry[]): boolean => textOf(list).length <= MOST_LIST_BYTES;

/** As much of the list as the host takes; empty if there is none. */
export const listText = (): string =>
  isOverLimit() ? text.value.slice(0, text.value.lastIndexOf(" ", MOST_LIST_BYTES)) : text.value;

export const isUsedFor = (use: Use): boolean => saved.value.uses.includes(use);

export function setUsedFor(use: Use, on: boolean): void {
  saved.set({ ...saved.value, uses: USES.filter((other) => (other === use ? on : isUsedFor(other))) });
}

/** The `repertoire` to send, if the player has a list and wants it used for this. */
export const myRepertoire = (use: Use): string | undefined => (isUsedFor(use) && listText()) || undefined;

/** Gives the list to the first bot, if the player wants that. A message has room for only one copy. */
export function withMyPrimes(settings: Settings): Settings {
  const first = settings.seats.find(({ bot }) => bot);
  const repertoire = myRepertoire("bot");
  return { ...settings, seats: settings.seats.map((seat) => (seat === first ? { ...seat, repertoire } : seat)) };
}

/** In the list's order. Of two entries for a number, the later stays. */
export function distinct(list: readonly ListEntry[]): ListEntry[] {
  const byNumber = new Map(list.map(({ value, text, cards, prime }) => [value, { value, text, cards, prime }]));
  return [...byNumber.values()].sort(byValue);
}

export const setEntries = (next: readonly ListEntry[]): void => saved.set({ ...saved.value, entries: distinct(next) });

export interface Group {
  /** Of primes with this many cards; unset for the composites. */
  cards?: number;
  entries: ListEntry[];
}

/** By size, then what cannot be laid, then the composites. */
export function groupsOf(list: readonly ListEntry[]): Group[] {
  const primes = list.filter(({ prime }) => prime);
  const sizes = [...new Set(primes.map(({ cards }) => cards))].sort((a, b) => (a || Infinity) - (b || Infinity));
  const composites = list.filter(({ prime }) => !prime);
  return [
    ...sizes.map((cards) => ({ cards, entries: primes.filter((entry) => entry.cards === cards) })),
    ...(composites.length > 0 ? [{ entries: composites }] : []),
  ];
}

/** The file that players pass around. Its headings are the format's own, in any language. */
export function listFile(): string {
  const PER_LINE = 10;
  const sections = groupsOf(entries.value).map(({ cards, entries }) => {
    const heading = cards === undefined ? "【合成数】" : cards === 0 ? "【その他】" : `${cards}枚`;
    const lines = Array.from({ length: Math.ceil(entries.length / PER_LINE) }, (_, i) =>
      textOf(entries.slice(i * PER_LINE, (i + 1) * PER_LINE)),
    );
    return [heading, ...lines, ""].join("\n");
  });
  return sections.join("\n");
}
