// The player's own list of primes and composites, and what it is used for.
import { computed } from "@preact/signals";
import * as v from "valibot";
import { soundItems, stored } from "../../core/storage";
import { ListEntry, type Settings } from "../../protocol/messages";

/** The host's limit on a `repertoire`. */
export const MOST_LIST_BYTES = 40_000;

export const USES = ["hints", "review", "drills", "bot"] as const;
export type Use = (typeof USES)[number];

const textOf = (entries: readonly ListEntry[]) => entries.map(({ text }) => text).join(" ");

const saved = stored<{ entries: ListEntry[]; uses: Use[] }>("primes", {
  version: 1,
  fallback: { entries: [], uses: [] },
  schema: v.object({
    entries: v.pipe(
      v.array(ListEntry),
      v.check((entries) => textOf(entries).length <= MOST_LIST_BYTES),
    ),
    uses: soundItems(v.picklist(USES)),
  }),
});

export const entries = computed(() => saved.value.entries);
export const listed = computed(() => new Set(entries.value.map(({ value }) => value)));
const text = computed(() => textOf(entries.value));

/** The list as the host takes it; empty if there is none. */
export const listText = (): string => text.value;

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

const byValue = (a: ListEntry, b: ListEntry) => a.value.length - b.value.length || (a.value < b.value ? -1 : 1);

/** False if the list would be too long, and then nothing changes. Of two entries for a number, the later stays. */
export function setEntries(next: readonly ListEntry[]): boolean {
  const distinct = new Map(next.map(({ value, text, cards, prime }) => [value, { value, text, cards, prime }]));
  const sorted = [...distinct.values()].sort(byValue);
  if (textOf(sorted).length > MOST_LIST_BYTES) return false;
  saved.set({ ...saved.value, entries: sorted });
  return true;
}

export interface Group {
  /** Of primes with this many cards; unset for the composites. */
  cards?: number;
  entries: ListEntry[];
}

/** By size, then what cannot be laid, then the composites. */
export const groups = computed((): Group[] => {
  const primes = entries.value.filter(({ prime }) => prime);
  const sizes = [...new Set(primes.map(({ cards }) => cards))].sort((a, b) => (a || Infinity) - (b || Infinity));
  const composites = entries.value.filter(({ prime }) => !prime);
  return [
    ...sizes.map((cards) => ({ cards, entries: primes.filter((entry) => entry.cards === cards) })),
    ...(composites.length > 0 ? [{ entries: composites }] : []),
  ];
});

/** The file that players pass around. Its headings are the format's own, in any language. */
export function listFile(): string {
  const PER_LINE = 10;
  const sections = groups.value.map(({ cards, entries }) => {
    const heading = cards === undefined ? "【合成数】" : cards === 0 ? "【その他】" : `${cards}枚`;
    const lines = Array.from({ length: Math.ceil(entries.length / PER_LINE) }, (_, i) =>
      textOf(entries.slice(i * PER_LINE, (i + 1) * PER_LINE)),
    );
    return [heading, ...lines, ""].join("\n");
  });
  return sections.join("\n");
}
