// An entry as storage keeps it, since 20,000 must fit beside everything else: "QK 2 p いにいさん" is its text, its cards,
// p or c for prime or composite, and any mnemonic.
import * as v from "valibot";
import { digitsOf, facesOf } from "../../cards/faces";
import { ListEntry } from "../../protocol/messages";

const FORM = /^(([1-9ATJQK][\dATJQK]*)(?:=[\dATJQK*^]+)?) (\d+) ([pc])(?: (.+))?$/s;

export const pack = ({ text, cards, prime, mnemonic }: ListEntry): string =>
  `${text} ${cards} ${prime ? "p" : "c"}${mnemonic ? ` ${mnemonic}` : ""}`;

/** Every save goes through the whole list several times. */
const unpacked = new Map<string, ListEntry>();

export function unpack(packed: string): ListEntry {
  let entry = unpacked.get(packed);
  if (entry) return entry;
  const [, text = "", number = "", cards, kind, mnemonic] = FORM.exec(packed) ?? [];
  const value = number.replace(/[ATJQK]+/g, (letters) => digitsOf(facesOf(letters)));
  entry = { value, text, cards: Number(cards), prime: kind === "p", mnemonic };
  unpacked.set(packed, entry);
  return entry;
}

/** Version 1 kept an object. */
export const Packed = v.pipe(v.union([v.string(), v.pipe(ListEntry, v.transform(pack))]), v.regex(FORM));
