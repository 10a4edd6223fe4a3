// What is printed on a card, and what it is called.
import { strings } from "../core/i18n";
import { type Face, type Play, RANKS, type Rank } from "../protocol/messages";

const t = strings({ joker: "Joker", hidden: "Hidden card" }, { joker: "ジョーカー", hidden: "伏せたカード" });

/** A joker comes undeclared. */
export function faceOf(card: Rank): Face {
  return card === "X" || card === "?" ? { card } : { card, value: RANKS.indexOf(card) + 1 };
}

/** For cards written in the app's own source, in the standard letters: `facesOf("K7")`. */
export const facesOf = (letters: string): Face[] => [...letters].map((letter) => faceOf(letter as Rank));

export const lowestFirst = (a: Rank, b: Rank): number =>
  (faceOf(a).value ?? RANKS.length) - (faceOf(b).value ?? RANKS.length);

export const printed = (card: Rank): string => (card === "T" ? "10" : card);

/** "7", "K (13)", "Joker (5)". */
export function faceName({ card, value }: Face): string {
  if (card === "?") return t().hidden;
  const name = card === "X" ? t().joker : printed(card);
  return value === undefined || name === String(value) ? name : `${name} (${value})`;
}

/** The digits that cards show side by side, with "?" for an undeclared joker. */
export const digitsOf = (faces: readonly Face[]): string => faces.map((face) => face.value ?? "?").join("");

export const lettersOf = (faces: readonly Face[]): string => faces.map((face) => face.card).join("");

/** "2^3 × 7", for MathText. */
export const factorsText = (play: Play): string =>
  (play.factors ?? []).map((power) => power.map(digitsOf).join("^")).join(" × ");

/** "137", "28 = 2^2 × 7" or "Joker", for MathText. */
export function playText(play: Play): string {
  if (play.factors?.length) return `${digitsOf(play.number)} = ${factorsText(play)}`;
  return play.number.length === 1 && play.number[0]?.card === "X" ? t().joker : digitsOf(play.number);
}
