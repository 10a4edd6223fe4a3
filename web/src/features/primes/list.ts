// The player's own list of primes and composites, and what it is used for.
import { computed } from "@preact/signals";
import * as v from "valibot";
import { byKey, byParts } from "../../core/items";
import { soundItems, stored } from "../../core/storage";
import type { ListEntry, Settings } from "../../protocol/messages";
import { Packed, pack, unpack } from "./packed";

/** The host's limit on a `repertoire`. */
const MOST_NUMBERS = 50_000;
/** As stored. A browser keeps some 5 MB for a site. */
const MOST_CHARACTERS = 2_000_000;

export const USES = ["hints", "review", "drills", "bot"] as const;
export type Use = (typeof USES)[number];

const byValue = (a: ListEntry, b: ListEntry) => a.value.length - b.value.length || (a.value < b.value ? -1 : 1);

const saved = stored<{ entries: string[]; uses: Use[] }>("primes", {
  version: 2,
  fallback: { entries: [], uses: [] },
  schema: v.object({ entries: soundItems(Packed), uses: soundItems(v.picklist(USES)) }),
  shape: byParts({
    entries: byKey<string>((packed) => unpack(packed).value, { order: (a, b) => byValue(unpack(a), unpack(b)) }),
    uses: byKey<Use>(String),
  }),
});

export const entries = computed(() => saved.value.entries.map(unpack));
export const listed = computed(() => new Map(entries.value.map((entry) => [entry.value, entry])));

/** As much of `list` as the host takes. One to a line, where no entry can be taken for a note on another. */
export const repertoireOf = (list: readonly ListEntry[]): string =>
  list
    .slice(0, MOST_NUMBERS)
    .map(({ text }) => text)
    .join("\n");

const text = computed(() => repertoireOf(entries.value));

/** Empty if there is no list. */
export const listText = (): string => text.value;

/** Adding stops at the limit, but two lists that were merged may pass it. */
export const isOverLimit = (): boolean => entries.value.length > MOST_NUMBERS;

export const fits = (list: readonly ListEntry[]): boolean =>
  list.length <= MOST_NUMBERS && list.reduce((sum, entry) => sum + pack(entry).length, 0) <= MOST_CHARACTERS;

export const isUsedFor = (use: Use): boolean => saved.value.uses.includes(use);

export function setUsedFor(use: Use, on: boolean): void {
  saved.set({ ...saved.value, uses: USES.filter((other) => (other === use ? on : isUsedFor(other))) });
}

/** The `repertoire` to send, if the player has a list and wants it used for this. */
export const myRepertoire = (use: Use): string | undefined => (isUsedFor(use) && listText()) || undefined;

/** Gives the list to the first bot, if the player wants that. A message may name only one upload. */
export function withMyPrimes(settings: Settings): Settings {
  const first = settings.seats.find(({ bot }) => bot);
  const repertoire = myRepertoire("bot");
  return { ...settings, seats: settings.seats.map((seat) => (seat === first ? { ...seat, repertoire } : seat)) };
}

/** In the list's order. Of two entries for a number, the later stays. */
export const distinct = (list: readonly ListEntry[]): ListEntry[] =>
  [...new Map(list.map((entry) => [entry.value, entry])).values()].sort(byValue);

export const setEntries = (next: readonly ListEntry[]): void =>
  saved.set({ ...saved.value, entries: distinct(next).map(pack) });

/** Full-width letters and katakana find their plain forms. */
const searchForm = (words: string) =>
  words
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** Those with each word of `search` in their digits, cards or mnemonic. */
export function found(list: readonly ListEntry[], search: string): readonly ListEntry[] {
  const words = searchForm(search).match(/\S+/g);
  if (!words) return list;
  return list.filter(({ value, text, mnemonic }) => {
    const all = `${value} ${text} ${mnemonic ? searchForm(mnemonic) : ""}`;
    return words.every((word) => all.includes(word));
  });
}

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
    const plain = entries.filter(({ mnemonic }) => !mnemonic).map(({ text }) => text);
    const lines = [
      ...Array.from({ length: Math.ceil(plain.length / PER_LINE) }, (_, i) =>
        plain.slice(i * PER_LINE, (i + 1) * PER_LINE).join(" "),
      ),
      ...entries.flatMap(({ text, mnemonic }) => (mnemonic ? `${text} # 語呂: ${mnemonic}` : [])),
    ];
    return [heading, ...lines, ""].join("\n");
  });
  return sections.join("\n");
}
